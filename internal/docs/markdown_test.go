package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

// document is one Markdown file.
type document struct {
	name   string
	source []byte
	tree   ast.Node
}

func parseDocument(name string, source []byte) document {
	parser := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser()
	return document{name, source, parser.Parse(text.NewReader(source))}
}

func each(tree ast.Node, visit func(ast.Node)) {
	_ = ast.Walk(tree, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // fails only if visit does
		if entering {
			visit(node)
		}
		return ast.WalkContinue, nil
	})
}

func (d document) words(node ast.Node) (words string) {
	each(node, func(node ast.Node) {
		if t, ok := node.(*ast.Text); ok {
			words += string(t.Segment.Value(d.source))
		}
	})
	return words
}

var (
	htmlAnchor = regexp.MustCompile(`<a (?:name|id)="([^"]+)"`)
	htmlLink   = regexp.MustCompile(`<(?:img|a) [^>]*(?:src|href)="([^"]+)"`)
	notInSlug  = regexp.MustCompile(`[^\pL\pN _-]`)
)

// anchors returns the places that a link can lead to, with headings named as GitHub names them.
func (d document) anchors() (names []string) {
	seen := map[string]int{}
	each(d.tree, func(node ast.Node) {
		if node.Kind() == ast.KindHeading {
			slug := strings.ReplaceAll(notInSlug.ReplaceAllString(strings.ToLower(d.words(node)), ""), " ", "-")
			names = append(names, strings.TrimSuffix(fmt.Sprintf("%s-%d", slug, seen[slug]), "-0"))
			seen[slug]++
		}
	})
	for _, m := range htmlAnchor.FindAllSubmatch(d.source, -1) {
		names = append(names, string(m[1]))
	}
	return names
}

func (d document) links() (targets []string) {
	each(d.tree, func(node ast.Node) {
		switch n := node.(type) {
		case *ast.Link:
			targets = append(targets, string(n.Destination))
		case *ast.Image:
			targets = append(targets, string(n.Destination))
		}
	})
	for _, m := range htmlLink.FindAllSubmatch(d.source, -1) {
		targets = append(targets, string(m[1]))
	}
	return targets
}

// screenshots is drawn as a whole by make screenshots. Once it is there, it is checked like the rest.
const screenshots = "docs/images"

// checkLinks finds the relative links and images that lead nowhere.
func checkLinks(files fs.FS) (found faults, err error) {
	var documents []document
	anchors := map[string][]string{}
	err = walk(files, ".md", func(name string, source []byte) error {
		d := parseDocument(name, source)
		documents, anchors[name] = append(documents, d), d.anchors()
		return nil
	})
	for _, d := range documents {
		for _, link := range d.links() {
			target, fault := url.Parse(link)
			if fault == nil && target.Scheme == "" {
				fault = follow(files, d.name, target, anchors)
			}
			if fault != nil {
				found.add("%s: %s: %v", d.name, link, fault)
			}
		}
	}
	return found, err
}

func follow(files fs.FS, from string, target *url.URL, anchors map[string][]string) error {
	name := from
	if target.Path != "" {
		name = path.Join(path.Dir(from), target.Path)
	}
	switch {
	case path.Dir(name) == screenshots && !exists(files, screenshots):
	case !exists(files, name):
		return errors.New("no such file")
	case target.Fragment != "" && path.Ext(name) == ".md" && !slices.Contains(anchors[name], target.Fragment):
		return errors.New("no such heading")
	}
	return nil
}

func exists(files fs.FS, name string) bool {
	_, err := fs.Stat(files, name)
	return err == nil
}

var (
	goName   = regexp.MustCompile(`^\w+(\.\w+){0,2}$`)
	filePath = regexp.MustCompile(`^[\w.-]+(/[\w.-]*)+$`)
)

// prose checks what a design document sets in code type. A heading that names a package or a type
// says where the bare names under it are from.
type prose struct {
	faults
	document
	code index
	home *pack
	card *class
}

func checkProse(code index, d document) faults {
	p := &prose{document: d, code: code}
	each(d.tree, func(node ast.Node) {
		switch node.Kind() {
		case ast.KindHeading:
			title := d.words(node)
			p.home, p.card = code[title], code.class(nil, title)
			if p.card != nil {
				p.home = p.card.pack
			}
		case ast.KindCodeSpan:
			p.span(d.words(node), node.Parent())
		}
	})
	return p.faults
}

func (p *prose) span(name string, parent ast.Node) {
	switch {
	case filePath.MatchString(name):
		if !exists(root, path.Clean(name)) {
			p.add("there is no file %s", name)
		}
	case !goName.MatchString(name): // a command, or a line of code
	case isTestName(name):
		p.test(name, parent)
	case !p.knows(name):
		p.add("the code has no %s", name)
	}
}

// test wants a test's name to be a link to its file.
func (p *prose) test(name string, parent ast.Node) {
	link, ok := parent.(*ast.Link)
	if !ok {
		p.add("%s is not a link to its file", name)
		return
	}
	file := path.Join(path.Dir(p.name), string(link.Destination))
	if folder := p.code[path.Dir(file)]; folder == nil || folder.tests[name] != file {
		p.add("%s has no %s", file, name)
	}
}

func (p *prose) knows(name string) bool {
	qualifier, rest, dotted := strings.Cut(name, ".")
	switch {
	case slices.ContainsFunc(p.code.named(qualifier), func(in *pack) bool { return !dotted || p.code.declares(in, rest) }):
		return true
	case p.card != nil:
		return p.code.member(p.card, name) != nil || p.code.declares(p.home, name)
	}
	return p.home != nil && p.code.mentions(p.home, name)
}

// sections returns the text under each third-level heading, by the heading.
func (d document) sections() map[string]string {
	sections := map[string]string{}
	for _, section := range bytes.Split(d.source, []byte("\n### "))[1:] {
		title, body, _ := strings.Cut(string(section), "\n")
		sections[title], _, _ = strings.Cut(body, "\n## ")
	}
	return sections
}
