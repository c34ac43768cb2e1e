from species.plant_names import current

__all__ = ["current"]
