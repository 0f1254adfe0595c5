"""What `make bench` runs. README.md has the methods, and docs/performance.md the figures."""
