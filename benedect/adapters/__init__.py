"""Adapters to other frameworks. Each needs its extra, and nothing else imports them."""
