"""What maintains the pictures and the stored samples."""
