from advisor.admin import evidence, knowledge

__all__ = ["evidence", "knowledge"]
