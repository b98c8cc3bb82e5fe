"""The `ledger` editions: invented documents, written out from the kinds in `content`."""
