"""The page: ES modules and CSS, served as they are."""
