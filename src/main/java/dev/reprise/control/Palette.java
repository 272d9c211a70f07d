package dev.reprise.control;

import java.awt.Color;

/** The colours of one theme. The in-page badge repeats them in its style sheet. */
record Palette(
        boolean dark,
        Color surface,
        Color edge,
        Color button,
        Color text,
        Color muted,
        Color red,
        Color amber,
        Color blue) {

    /** Filled buttons are the same in both themes, so that their white text keeps its contrast. */
    static final Color RED_FILL = new Color(0xd92d3a);

    static final Color BLUE_FILL = new Color(0x2563eb);

    static final Palette LIGHT = new Palette(
            false,
            new Color(0xffffff),
            new Color(0xc4c9d2),
            new Color(0xeceef2),
            new Color(0x1b1f27),
            new Color(0x626b7a),
            RED_FILL,
            new Color(0xb26200),
            BLUE_FILL);

    static final Palette DARK = new Palette(
            true,
            new Color(0x1f2228),
            new Color(0x474d59),
            new Color(0x343943),
            new Color(0xf1f3f6),
            new Color(0xa0a8b6),
            new Color(0xff6169),
            new Color(0xf5b041),
            new Color(0x7fb0ff));
}
