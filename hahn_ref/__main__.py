from hahn_ref.cli import main

raise SystemExit(main())
