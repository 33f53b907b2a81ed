package main

import (
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strings"
)

// The part of PlantUML that the diagrams use. A line that is none of these is a fault, so that no
// name can slip past unread.
var (
	heading     = regexp.MustCompile(`(?m)^' (\w+) diagram(?: of (\S+))?$`)
	decoration  = regexp.MustCompile(`^(@\w+$|'|!include |skinparam |hide |set |left to right |$)`)
	classLine   = regexp.MustCompile(`^(class|interface|enum) ([\w.]+)`)
	memberLine  = regexp.MustCompile(`^(?:\{field\} )?(\{static\} )?([-+]?)(\w+)(\(.*?\))?(?: : (.+))?$`)
	arrowLine   = regexp.MustCompile(`^(\S+) (\*-\S*|<\|\S+|[-.]\S*[->]) (\S+)(?: \+\+)?(?: : (.+))?$`)
	count       = regexp.MustCompile(` ?\[[\d.*]+\]$`)
	participant = regexp.MustCompile(`^participant "(\S+)" as (\w+)$`)
	framing     = regexp.MustCompile(`^(actor|box|end|loop|alt|opt|else|note|return|deactivate)\b`)
	stateLine   = regexp.MustCompile(`^state (?:".*" as )?(\w+)`)
	call        = regexp.MustCompile(`(\w+)\((.*?)\)`)
	folderBox   = regexp.MustCompile(`(?m)^rectangle "(\S+)" as (\w+)`)
)

// diagram checks one PlantUML source against the code. Its second line says what kind it is, and
// which package its unqualified names are from.
type diagram struct {
	faults
	code index
	home *pack
	// open is the class whose members are being listed.
	open *class
	// cast is the type of each participant in a sequence.
	cast map[string]*class
}

func checkDiagram(code index, text string) faults {
	head := heading.FindStringSubmatch(text)
	if head == nil {
		return faults{`no line such as "' class diagram of game/bang"`}
	}
	d := &diagram{code: code, home: code[head[2]], cast: map[string]*class{}}
	check := map[string]func(line string){"class": d.classLine, "state": d.stateLine, "sequence": d.sequenceLine}[head[1]]
	switch {
	case head[1] == "usecase" || head[1] == "map":
		return nil // each has a test of its own
	case check == nil, d.home == nil && head[1] != "sequence":
		return faults{"no such kind of diagram, or no such package: " + head[0]}
	}
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(strings.ReplaceAll(line, `\n`, " ")); !decoration.MatchString(line) {
			check(line)
		}
	}
	return d.faults
}

func (d *diagram) class(name string) *class {
	c := d.code.class(d.home, name)
	if c == nil {
		d.add("there is no type %s", name)
	}
	return c
}

func (d *diagram) classLine(line string) {
	if m := classLine.FindStringSubmatch(line); m != nil {
		if d.open = d.class(m[2]); d.open != nil {
			if _, is := d.open.spec.Type.(*ast.InterfaceType); is != (m[1] == "interface") {
				d.add("%s is drawn as the wrong kind of type", m[2])
			}
		}
	} else if m := arrowLine.FindStringSubmatch(line); m != nil {
		if from, to := d.class(m[1]), d.class(m[3]); from != nil && to != nil {
			d.relation(from, m[2], to, m[4])
		}
	} else if m := memberLine.FindStringSubmatch(line); m != nil {
		if d.open != nil {
			d.member(m[1] != "", m[2], m[3], m[4], m[5])
		}
	} else if line != "}" && line != "..." {
		d.add("cannot read %q", line)
	}
}

// member checks a line in a class's box. A static member is a function of the class's package.
func (d *diagram) member(static bool, visibility, name, parameters, shown string) {
	actual := d.code.member(d.open, name)
	if static {
		actual = d.open.pack.globals[name]
	}
	signature, callable := actual.(*ast.FuncType)
	switch {
	case actual == nil:
		d.add("%s has no %s", d.open.name, name)
	case visibility != "" && ast.IsExported(name) != (visibility == "+"):
		d.add("%s.%s has the wrong visibility", d.open.name, name)
	case parameters == "" && shown != "" && shown != types.ExprString(actual):
		d.add("%s.%s is %s, not %s", d.open.name, name, types.ExprString(actual), shown)
	case parameters != "" && (!callable || !fits(signature, strings.Trim(parameters, "()"), shown)):
		d.add("%s.%s is %s", d.open.name, name, types.ExprString(actual))
	}
}

// fits reports whether a function takes as many parameters as are shown, and has the results shown.
func fits(f *ast.FuncType, parameters, results string) bool {
	var returned []string
	if f.Results != nil {
		for _, result := range f.Results.List {
			returned = append(returned, types.ExprString(result.Type))
		}
	}
	return f.Params.NumFields() == len(list(parameters)) &&
		!slices.ContainsFunc(list(results), func(shown string) bool { return !slices.Contains(returned, shown) })
}

func list(text string) []string { return strings.Fields(strings.ReplaceAll(text, ",", " ")) }

func (d *diagram) relation(from *class, arrow string, to *class, label string) {
	switch fields := count.ReplaceAllString(label, ""); {
	case strings.HasPrefix(arrow, "<|"):
		for method := range from.members {
			if d.code.member(to, method) == nil {
				d.add("%s lacks %s.%s", to.name, from.name, method)
			}
		}
	case strings.HasPrefix(arrow, "."), strings.Contains(arrow, "hidden"): // a dependency's label is prose
	case fields == label:
		d.add("%s to %s has no multiplicity", from.name, to.name)
	case fields == "<<embeds>>":
		if !slices.ContainsFunc(from.embedded, func(name string) bool { return d.code.class(from.pack, name) == to }) {
			d.add("%s does not embed %s", from.name, to.name)
		}
	case fields == "":
		if !holds(from, from.spec.Type, to) {
			d.add("%s is not made of %s", from.name, to.name)
		}
	default:
		for _, field := range list(fields) {
			if !holds(from, d.code.member(from, field), to) {
				d.add("%s has no field %s that holds %s", from.name, field, to.name)
			}
		}
	}
}

// holds reports whether a type that owner uses names part, or is a type parameter that part bounds.
func holds(owner *class, t ast.Expr, part *class) (found bool) {
	if t == nil {
		return false
	}
	ast.Inspect(t, func(node ast.Node) bool {
		name, ok := node.(*ast.Ident)
		found = found || ok && (name.Name == part.name || boundOf(owner, name.Name) == part.name)
		return true
	})
	return found
}

func boundOf(c *class, parameter string) string {
	if c.spec.TypeParams != nil {
		for _, field := range c.spec.TypeParams.List {
			if slices.ContainsFunc(field.Names, func(name *ast.Ident) bool { return name.Name == parameter }) {
				return bare(field.Type)
			}
		}
	}
	return ""
}

// stateLine holds each state, and each call on a transition, to a name of the package.
func (d *diagram) stateLine(line string) {
	var names []string
	if m := stateLine.FindStringSubmatch(line); m != nil {
		names = m[1:]
	} else if m := arrowLine.FindStringSubmatch(line); m != nil {
		names = []string{m[1], m[3]}
	} else {
		d.add("cannot read %q", line)
	}
	for _, m := range call.FindAllStringSubmatch(line, -1) {
		names = append(names, m[1])
	}
	for _, name := range names {
		if name != "[*]" && !d.code.mentions(d.home, name) {
			d.add("%s has no %s", d.home.folder, name)
		}
	}
}

// sequenceLine holds each message to a method of its receiver. A reply is prose.
func (d *diagram) sequenceLine(line string) {
	if m := participant.FindStringSubmatch(line); m != nil {
		d.cast[m[2]] = d.class(m[1])
		return
	}
	m := arrowLine.FindStringSubmatch(line)
	switch {
	case framing.MatchString(line), m != nil && m[2] == "-->":
	case m == nil || !call.MatchString(m[4]) || d.cast[m[3]] == nil:
		d.add("cannot read %q", line)
	default:
		message := call.FindStringSubmatch(m[4])
		d.open = d.cast[m[3]]
		d.member(false, "", message[1], "("+message[2]+")", "")
	}
}
