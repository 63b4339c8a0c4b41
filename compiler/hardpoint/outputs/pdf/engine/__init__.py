"""All that touches WeasyPrint. It runs only in worker processes, which `press` starts."""
