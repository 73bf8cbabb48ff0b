"""The settings that several commands take."""

DOMAIN = "a domain's name, folder or file"
JUDGING = ("validator", "val")
RUNNING = ("timeout", "memory", "unconfined", "imports", *JUDGING)
SYNTHESIZING = ("configs", "runs", "debug_tasks", "jobs", "token_budget")
ASKING = ("models", "base_url", "api_key_env", "relay", "replay", "params", "reasoning")
