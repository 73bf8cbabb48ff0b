"""`python -m pytest_genplan` is the `genplan` command."""

from pytest_genplan.cli import main

raise SystemExit(main())
