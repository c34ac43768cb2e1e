from climate.zone_files import read_zones

__all__ = ["read_zones"]
