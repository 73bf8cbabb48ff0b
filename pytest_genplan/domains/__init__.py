"""Domain folders: their layouts, the catalog, generators and variants."""
