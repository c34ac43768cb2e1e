from tools.scratch.pages import form_values

__all__ = ["form_values"]
