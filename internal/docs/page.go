package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/doc"
	"go/doc/comment"
	"go/format"
	"go/printer"
	"go/token"
	"regexp"
	"strings"
)

// page is one package's reference, in Markdown.
type page struct {
	strings.Builder
	positions *token.FileSet
	pkg       *doc.Package
	prose     *comment.Printer
}

func newPage(positions *token.FileSet, pkg *doc.Package) *page {
	prose := &comment.Printer{HeadingLevel: 2, HeadingID: func(*comment.Heading) string { return "" }, DocLinkURL: linkTo}
	return &page{positions: positions, pkg: pkg, prose: prose}
}

// linkTo returns where a doc link leads, or "" if that is not in the reference.
func linkTo(link *comment.DocLink) (url string) {
	if link.ImportPath != "" {
		folder, ours := strings.CutPrefix(link.ImportPath, modulePath+"/")
		if !ours {
			return ""
		}
		url = pageOf(folder)
	}
	if link.Name != "" {
		url += "#" + qualified(link.Recv, link.Name)
	}
	return url
}

func qualified(receiver, name string) string { return strings.TrimPrefix(receiver+"."+name, ".") }

func (p *page) write() string {
	p.printf("%s# Package %s\n\n`import %q` · [all packages](README.md)\n\n", generated, p.pkg.Name, p.pkg.ImportPath)
	p.comment(p.pkg.Doc)
	p.contents()
	p.examples(p.pkg.Examples)
	if len(p.pkg.Consts)+len(p.pkg.Vars) > 0 {
		p.printf("## Constants and variables\n\n")
		p.values(p.pkg.Consts, p.pkg.Vars)
	}
	if len(p.pkg.Funcs) > 0 {
		p.printf("## Functions\n\n")
		p.funcs("", p.pkg.Funcs)
	}
	for _, t := range p.pkg.Types {
		p.printf("%s\n\n## type %s\n\n", anchors(append([]string{t.Name}, partsOf(t)...)), t.Name)
		p.code(t.Decl)
		p.comment(t.Doc)
		p.examples(t.Examples)
		p.values(t.Consts, t.Vars)
		p.funcs("", t.Funcs)
		p.funcs(t.Name, t.Methods)
	}
	return strings.TrimSpace(p.String()) + "\n"
}

func (p *page) contents() {
	var links []string
	for _, t := range p.pkg.Types {
		links = append(links, fmt.Sprintf("[%s](#%[1]s)", t.Name))
	}
	if len(links) > 0 {
		p.printf("**Types:** %s\n\n", strings.Join(links, ", "))
	}
}

func (p *page) values(groups ...[]*doc.Value) {
	for _, group := range groups {
		for _, value := range group {
			p.printf("%s\n\n", anchors(value.Names))
			p.code(value.Decl)
			p.comment(value.Doc)
		}
	}
}

func (p *page) funcs(receiver string, funcs []*doc.Func) {
	for _, f := range funcs {
		name := qualified(receiver, f.Name)
		p.printf("%s\n\n### func %s\n\n", anchors([]string{name}), name)
		p.code(f.Decl)
		p.comment(f.Doc)
		p.examples(f.Examples)
	}
}

// outputComment is the end of an example's body, which the page shows apart.
var outputComment = regexp.MustCompile(`(?is)\s*// (unordered )?output:.*`)

func (p *page) examples(examples []*doc.Example) {
	for _, example := range examples {
		p.printf("**%s**\n\n", strings.TrimSpace("Example "+example.Suffix))
		p.comment(example.Doc)
		body := p.format(&printer.CommentedNode{Node: example.Code, Comments: example.Comments})
		if _, block := example.Code.(*ast.BlockStmt); block {
			body = strings.ReplaceAll(body[1:len(body)-1], "\n\t", "\n")
		}
		p.printf("```go\n%s\n```\n\n", strings.TrimSpace(outputComment.ReplaceAllString(body, "")))
		p.printf("It prints:\n\n```\n%s```\n\n", cmp.Or(example.Output, "\n"))
	}
}

func (p *page) code(declaration ast.Decl) { p.printf("```go\n%s\n```\n\n", p.format(declaration)) }

func (p *page) format(node any) string {
	var text strings.Builder
	_ = format.Node(&text, p.positions, node) // what was parsed can be printed
	return text.String()
}

func (p *page) comment(text string) {
	if text != "" {
		p.printf("%s\n", p.prose.Markdown(p.pkg.Parser().Parse(text)))
	}
}

func (p *page) printf(format string, args ...any) { _, _ = fmt.Fprintf(p, format, args...) }

// partsOf returns a type's fields or an interface's methods, as a doc link names them.
func partsOf(t *doc.Type) (names []string) {
	for _, field := range fieldsOf(t.Decl.Specs[0].(*ast.TypeSpec)) {
		for _, name := range field.Names {
			names = append(names, qualified(t.Name, name.Name))
		}
	}
	return names
}

func fieldsOf(spec *ast.TypeSpec) []*ast.Field {
	switch t := spec.Type.(type) {
	case *ast.StructType:
		return t.Fields.List
	case *ast.InterfaceType:
		return t.Methods.List
	}
	return nil
}

func anchors(names []string) (html string) {
	for _, name := range names {
		html += fmt.Sprintf("<a name=%q></a>", name)
	}
	return html
}
