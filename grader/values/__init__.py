"""The values that parts take and return: how each type is sent, compared and shown."""
