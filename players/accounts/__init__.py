"""An account: its name, password, devices, addresses, vacations and blocks, and its deletion."""
