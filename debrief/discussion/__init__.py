"""The class discussion: slides on the projector, driven from the teacher's device."""
