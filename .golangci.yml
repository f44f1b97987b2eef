version: "2"
linters:
  enable:
    - errorlint
    - gocognit
    - gocritic
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    gocritic:
      disabled-checks:
        - appendAssign # flags the usual way of building a record in a reused buffer
    gocognit:
      min-complexity: 25
    errcheck:
      exclude-functions:
        # Messages go to standard error or to a buffer whose Flush is checked.
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        # Files that are written go through cmd/tiletree/internal/files, which checks.
        - (*os.File).Close
  exclusions:
    rules:
      # avo's instructions are meant to read like assembly.
      - linters: [revive]
        text: dot-imports
        source: mmcloughlin/avo
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
run:
  allow-parallel-runners: true
