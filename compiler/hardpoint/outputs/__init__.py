"""Each output turns an edition into a plan of files. They never import each other."""
