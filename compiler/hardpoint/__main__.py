import sys

from hardpoint.cli import main

sys.exit(main())
