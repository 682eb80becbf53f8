"""The running process: timers, who leads, the HTTP endpoints, Telegram's command menus."""
