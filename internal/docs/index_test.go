package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

var root = os.DirFS("../..")

// index is every name that the module declares, by its package's folder.
type index map[string]*pack

type pack struct {
	name, folder string
	overview     bool
	types        map[string]*class
	// globals is the functions, constants and variables.
	globals map[string]ast.Expr
	// tests is the file of each test and example.
	tests map[string]string
}

// class is a declared type.
type class struct {
	pack *pack
	name string
	spec *ast.TypeSpec
	// members is the type of each field, method and constant. An embedded field goes by its type's name.
	members  map[string]ast.Expr
	embedded []string
}

var parseOnce = sync.OnceValues(func() (source, error) { return readSource(root) })

func readIndex(t *testing.T) index {
	t.Helper()
	code, err := parseOnce()
	require.NoError(t, err)
	all := index{}
	for folder, files := range code.folders {
		p := &pack{folder: folder, types: map[string]*class{}, globals: map[string]ast.Expr{}, tests: map[string]string{}}
		for _, file := range files {
			if code.isTest(file) {
				p.addTests(file, code.nameOf(file))
			} else {
				p.add(file)
			}
		}
		all[folder] = p
	}
	return all
}

func (p *pack) addTests(file *ast.File, name string) {
	for _, declaration := range file.Decls {
		if f, ok := declaration.(*ast.FuncDecl); ok && isTestName(f.Name.Name) {
			p.tests[f.Name.Name] = name
		}
	}
}

func isTestName(name string) bool {
	return strings.HasPrefix(name, "Test") || strings.HasPrefix(name, "Example")
}

func (p *pack) add(file *ast.File) {
	p.name, p.overview = file.Name.Name, p.overview || file.Doc != nil
	for _, declaration := range file.Decls {
		switch d := declaration.(type) {
		case *ast.GenDecl:
			p.addGroup(d)
		case *ast.FuncDecl:
			if d.Recv == nil {
				p.globals[d.Name.Name] = d.Type
			} else {
				p.class(bare(d.Recv.List[0].Type)).members[d.Name.Name] = d.Type
			}
		}
	}
}

func (p *pack) addGroup(group *ast.GenDecl) {
	var repeated ast.Expr // a constant with no value has the type of the one before
	for _, spec := range group.Specs {
		switch s := spec.(type) {
		case *ast.TypeSpec:
			p.class(s.Name.Name).declare(s)
		case *ast.ValueSpec:
			if len(s.Values) > 0 {
				repeated = s.Type
			}
			for _, name := range s.Names {
				p.globals[name.Name] = repeated
				if local, ok := repeated.(*ast.Ident); ok && group.Tok == token.CONST {
					p.class(local.Name).members[name.Name] = repeated
				}
			}
		}
	}
}

func (p *pack) class(name string) *class {
	if p.types[name] == nil {
		p.types[name] = &class{pack: p, name: name, members: map[string]ast.Expr{}}
	}
	return p.types[name]
}

func (c *class) declare(spec *ast.TypeSpec) {
	c.spec = spec
	for _, field := range fieldsOf(spec) {
		for _, name := range field.Names {
			c.members[name.Name] = field.Type
		}
		if len(field.Names) == 0 {
			c.embedded = append(c.embedded, bare(field.Type))
		}
	}
	if spec.Assign.IsValid() {
		c.embedded = append(c.embedded, bare(spec.Type)) // an alias has all that its original has
	}
}

// bare returns a type's name without its star and its type arguments.
func bare(t ast.Expr) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(types.ExprString(t), "*"), "[")
	return name
}

// named returns the packages that a qualifier may mean. A game and its screen share a name.
func (x index) named(qualifier string) (packs []*pack) {
	for _, p := range x {
		if p.name == qualifier {
			packs = append(packs, p)
		}
	}
	slices.SortFunc(packs, func(a, b *pack) int { return strings.Compare(a.folder, b.folder) })
	return packs
}

// class finds a type as code in home would name it, or returns nil.
func (x index) class(home *pack, name string) *class {
	packs := []*pack{home}
	if qualifier, rest, ok := strings.Cut(name, "."); ok {
		packs, name = x.named(qualifier), rest
	}
	for _, p := range packs {
		if p != nil && p.types[name] != nil && p.types[name].spec != nil {
			return p.types[name]
		}
	}
	return nil
}

// member finds a field, method or constant of c, or of a type that c embeds, or returns nil.
func (x index) member(c *class, name string) ast.Expr {
	if t := c.members[name]; t != nil {
		return t
	}
	for _, embedded := range c.embedded {
		if embedded == "fmt.Stringer" && name == "String" {
			return &ast.FuncType{Params: &ast.FieldList{}}
		}
		if inner := x.class(c.pack, embedded); inner != nil {
			if t := x.member(inner, name); t != nil {
				return t
			}
		}
	}
	return nil
}

// declares reports whether p has a type, a global or a Type.Member of that name.
func (x index) declares(p *pack, name string) bool {
	first, member, dotted := strings.Cut(name, ".")
	if c := x.class(p, first); c != nil {
		return !dotted || x.member(c, member) != nil
	}
	_, global := p.globals[name]
	return global
}

// mentions reports whether name is anything at all in p, even a member of any of its types.
func (x index) mentions(p *pack, name string) bool {
	for _, c := range p.types {
		if c.members[name] != nil {
			return true
		}
	}
	return x.declares(p, name)
}

// faults gathers what a check finds wrong with one document.
type faults []string

func (f *faults) add(format string, args ...any) { *f = append(*f, fmt.Sprintf(format, args...)) }
