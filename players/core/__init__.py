"""What belongs to no feature: the database, waiting, tasks, leases, counters and problems. It imports no model."""
