"""Many submissions: from an LMS's download, through stored results, to its gradebook."""
