from facilitation.site.cli import main

main()
