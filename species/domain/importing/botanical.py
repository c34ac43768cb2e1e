from species.domain.botanical import split_cultivars

__all__ = ["split_cultivars"]
