"""A teacher's own scenarios, for any game that has a `ScenarioFormat`."""
