"""The review app. It reads and changes results only through the service layer of `classroom`."""
