from hahn_ref import safe_path  # noqa: F401
from hahn_tutor.cli import main

raise SystemExit(main())
