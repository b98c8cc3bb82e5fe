"""Numbers, tables, charts and pages as people see them. It knows nothing of tasks."""
