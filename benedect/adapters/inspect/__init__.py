"""The tasks for Inspect. `benedect.analysis` reads their logs, and needs no Inspect for it."""
