"""Class lists: reading names out of whatever a school's systems export."""
