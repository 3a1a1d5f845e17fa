"""What the server makes of the page's folder before it serves it. docs/loading.md describes it."""
