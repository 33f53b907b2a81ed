package term

import (
	"cmp"
	"context"

	"saloon/ui/internal/remote"
	"saloon/ui/internal/text/roomtext"
)

// JoinBang takes a seat at the table behind a link, and plays there until the person leaves. With
// no name it asks for one.
func (c *Console) JoinBang(ctx context.Context, link, name string) error {
	return c.visitTable(ctx, link, func(link remote.Link) (*remote.Client, error) {
		if name == "" {
			typed, _ := c.ask(c.lang.Say("bang-join.your-name") + " ")
			name = cmp.Or(typed, c.lang.Say("bang-join.no-name"))
		}
		return remote.Join(ctx, link, name, c.store)
	})
}

// WatchBang follows the table behind a link as an onlooker.
func (c *Console) WatchBang(ctx context.Context, link string) error {
	return c.visitTable(ctx, link, func(link remote.Link) (*remote.Client, error) { return remote.Watch(ctx, link) })
}

func (c *Console) visitTable(ctx context.Context, text string, connect func(remote.Link) (*remote.Client, error)) error {
	link, err := remote.ParseLink(text)
	if err != nil {
		return c.tableFault(err)
	}
	client, err := connect(link)
	if err != nil {
		return c.tableFault(err)
	}
	defer client.Close()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	return newVisit(ctx, c, client).run()
}

func (c *Console) tableFault(err error) error { return worded{roomtext.Explain(c.lang, err), err} }
