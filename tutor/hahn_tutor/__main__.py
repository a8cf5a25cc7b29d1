from hahn_tutor.cli import main

raise SystemExit(main())
