"""Invented passages whose numbers can be checked from the passage alone."""
