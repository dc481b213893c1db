"""What the debrief stores."""
