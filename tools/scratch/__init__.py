"""A throwaway EcoEcho, for commands that load or break one. It never sees the host's data or outside services."""
