void cover(int tr, int tc, int dr, int dc, int size) {  // @enter
    if (size == 1) return;                              // @return
    int s = size / 2, r = tr + s, c = tc + s;
    int hr[] = {r - 1, r - 1, r, r};  // the centre cells
    int hc[] = {c - 1, c, c - 1, c};
    int q = 2 * (dr >= r) + (dc >= c);  // has the hole
    hr[q] = dr, hc[q] = dc, t++;
    for (int i = 0; i < 4; i++)
        if (i != q) board[hr[i]][hc[i]] = t;            // @lay
    cover(tr, tc, hr[0], hc[0], s);                     // @tl
    cover(tr, c, hr[1], hc[1], s);                      // @tr
    cover(r, tc, hr[2], hc[2], s);                      // @bl
    cover(r, c, hr[3], hc[3], s);                       // @br
}                                                       // @return
