"""Moving data in and out: import, export and backup."""
