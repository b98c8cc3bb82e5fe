"""The taskset `benedect-verifiers`. verifiers finds a taskset only as a top-level module."""

from benedect.adapters.verifiers import BenedectTaskset

__all__ = ["BenedectTaskset"]
