pytest_plugins = ["pytest_genplan.plugin", "pytester"]
