version: "2"
run:
  tests: true
  timeout: 20m
  allow-parallel-runners: true
linters:
  default: standard
  enable:
    - errorlint
    - exhaustive
    - gochecksumtype
    - misspell
    - nolintlint
    - revive
    - testifylint
    - unconvert
  settings:
    exhaustive:
      # A switch on an ask names every ask, so that a new one cannot fall through in silence.
      default-signifies-exhaustive: false
      ignore-types: '([^k]|[^s]k|[^A]sk|[^.]Ask)$' # every type but Ask
    gochecksumtype:
      # A switch on an event names every event, or says what happens to the rest.
      default-signifies-exhaustive: true
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: context-as-argument
        - name: error-return
        - name: error-naming
        - name: indent-error-flow
        - name: receiver-naming
        - name: redefines-builtin-id
        - name: superfluous-else
        - name: unused-parameter
        - name: var-naming
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable:
    - gofmt
