"""Teachers mark written answers by a rubric. The software itself never marks."""
