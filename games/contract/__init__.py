"""The tests that every game must pass, shipped so that a plug-in can run them too."""
