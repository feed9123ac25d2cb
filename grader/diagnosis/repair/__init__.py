"""Generate-and-validate program repair, used only to localise faults."""
