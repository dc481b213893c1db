"""Arithmetic that every game's `table_sizes` needs."""


def even_sizes(students: int, tables: int) -> list[int]:
    """Spread students over tables as evenly as can be, the larger tables last."""
    size, extra = divmod(students, tables)
    return [size] * (tables - extra) + [size + 1] * extra
