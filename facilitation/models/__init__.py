from facilitation.models.teacher import Teacher

__all__ = ["Teacher"]
