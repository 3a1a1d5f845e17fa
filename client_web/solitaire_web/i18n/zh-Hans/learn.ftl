## How to play

learn-title = 怎么玩
learn-title-of = { game-name }怎么玩
learn-contents = 本页内容
learn-games = 玩法
learn-rules = 规则
learn-more-lead = 每种玩法都有单独的规则页。
practice-title = 练习
practice-lead = 在这里试试，不计时，也不计成绩。
practice-step = 第 { $number } 课，共 { $total } 课
practice-reset = 重来
practice-next = 下一课
practice-play = 玩一局
practice-well-played = 打得好。
practice-opponent = 对手

## How to play: Klondike

learn-klondike-title = 经典接龙
learn-klondike-lead = 最经典的单人纸牌，又叫克朗代克。翻开暗牌，把 52 张牌全部移到收牌堆。
learn-klondike-deal-title = 发牌
learn-klondike-deal = 七列牌分别有一到七张，最上面的一张翻开。剩下的 24 张就是牌库。
learn-klondike-deal-picture = 七列牌，每列比前一列多一张
learn-klondike-foundations-title = 收牌堆：同花色，从小到大
learn-klondike-foundations = 收牌堆从 A 开始，接着放同花色的 2，再放 3，一直到 K。
learn-klondike-foundations-picture = 红桃 A、2、3，一直到 K
learn-klondike-columns-title = 牌列：红黑交替，从大到小
learn-klondike-columns = 把牌接在点数比它大 1、颜色不同的牌上。压在它上面的牌会一起移动，露出的暗牌会自动翻开。
learn-klondike-columns-picture = 红 8 带着黑 7 移到黑 9 上，露出一张 A
learn-klondike-gaps-title = 空列只能放 K
learn-klondike-gaps = 空列可以放一张 K，也可以连同它上面的牌一起放。
learn-klondike-gaps-picture = K 和 Q 移到空列
learn-klondike-draw-title = 从牌库翻牌
learn-klondike-draw = 点牌库，翻一张或三张牌到废牌堆，只有最上面的一张能出。牌库翻完后再点一下，废牌堆就会翻回牌库。
learn-klondike-draw-picture = 牌库，以及翻到废牌堆的三张牌
learn-klondike-input-title = 点击或拖动
learn-klondike-input = 点一下牌，它会移到最合适的位置；也可以把它拖到你想放的地方。单人游戏可以随意撤销，不过这一局会标记为“有辅助”。
learn-klondike-input-picture = 黑桃 2 放到黑桃 A 上

## How to play: Double solitaire

learn-race-title = 双人接龙
learn-race-lead = 经典接龙的竞速版。不分回合，也不能撤销。
learn-race-decks-title = 每人一副牌
learn-race-decks = 你的牌列、牌库和废牌堆只归你用。每副牌都有自己的颜色和图案。
learn-race-decks-picture = 一副带星星的蓝色牌，一副带月亮的橙色牌
learn-race-foundations-title = 收牌堆大家共用
learn-race-foundations = 八个收牌堆，谁都可以往上接。你每收一张牌得 1 分，看边框就知道是谁的牌。
learn-race-foundations-picture = 四个收牌堆，顶上的牌来自两副牌
learn-race-contests-title = 先到先得
learn-race-contests = 两人抢同一个位置时，先到的牌留下。另一张如果能接到别的收牌堆就放过去，否则退回。
learn-race-contests-picture = 两位玩家都有红桃 6，但只有一张红桃 5 可接
learn-race-end-title = 怎样结束
learn-race-end = 收完自己的 52 张牌，立即获胜。如果两人都卡住，或两分钟没有进展，得分高的获胜。同分则为平局。
learn-race-end-picture = 同一副牌的四张 K 都在收牌堆上

## How to play: House rules

learn-house-title = 自定义规则
learn-house-lead = 适合朋友之间玩。发牌前，由房主在“对局设置”里选择。
learn-house-head-start-title = 让分
learn-house-head-start = 较慢的玩家开局最多可以先得 40 分，先到 52 分的人获胜。给速度慢一半的玩家让 7 分左右，就差不多持平。
learn-house-match-title = 多局赛
learn-house-match = 连续打多局，直到有人赢够约定的局数，或某局结束时有人达到约定的分数。并列第一就继续打。
learn-house-shift-title = 切牌
learn-house-shift = 翻 3 张时，如果大家都走不动，每人的废牌堆会翻回牌库，再把顶牌移到最底下，这样就能翻到别的牌。切牌三次仍没有进展，对局结束。
learn-house-no-clock-title = 不限时
learn-house-no-clock = 不会超时，也不会因为离开而判负。关闭标签页后，用同一个链接就能回来。
learn-house-pause-title = 暂停
learn-house-pause = 不计等级分的对局中，任何玩家都可以暂停。牌面会被遮住，在场的人都同意后继续。
learn-house-turns-title = 回合制
learn-house-turns = 两个人也可以不比速度，轮流出牌：能出的先出，然后翻牌。如果不限时，一天走一步也行。

## How to play: Play better

learn-strategy-title = 进阶技巧
learn-strategy-lead = 六个好习惯，单人和竞速都用得上。
learn-strategy-dig-title = 先挖暗牌
learn-strategy-dig = 优先选能翻开暗牌的走法。如果有两种，就挖暗牌多的那一列。
learn-strategy-landing-title = 留个落脚点
learn-strategy-landing = A 和 2 随时可以收。红 5 可能还要用来接黑 4，所以单人玩时别急着收。
learn-strategy-king-title = 先备好 K
learn-strategy-king = 没有 K，空列就派不上用场。选 K 时看看颜色，要配得上你想移动的 Q 和 J。
learn-strategy-threes-title = 三张三张地数
learn-strategy-threes = 翻 3 张时，只要不出牌，每一遍翻到的牌都一样。出掉一张，下一遍在它之后翻到的牌就变了。
learn-strategy-across-title = 竞速时看看对面
learn-strategy-across = 你出了 6，对手就能接 7。如果你自己也有 7，就一口气把两张都出了。
learn-strategy-contests-title = 先占有人抢的位置
learn-strategy-contests = 如果两人亮出同一张牌，赶紧先出。只有你能出的牌，可以等一等。

## How to play: The odds

learn-odds-title = 胜率
learn-odds-lead = 不是每个牌局都有解。下面的数字假定玩家知道每张牌的位置，所以实际胜率会更低（Blake 和 Gent，arXiv 1906.12314）。
learn-odds-one-title = 翻 1 张：90.5%
learn-odds-one = 大约每十局就有一局，打得再好也赢不了。
learn-odds-three-title = 翻 3 张：81.9%
learn-odds-three = 差不多每五局就有一局，打得再好也赢不了。

## How to play: Spider

learn-spider-lead = 把 104 张牌理成八组，每组同花色、从 K 到 A。一种花色很轻松，四种花色很烧脑。
learn-spider-emblem = 几组黑桃连牌
learn-spider-columns-title = 从大到小，花色不限
learn-spider-columns = 104 张牌中有 54 张分在十列里。牌可以接在任何点数比它大 1 的牌上。空列可以放任何牌。
learn-spider-columns-picture = 红桃 7 移到黑桃 8 上，露出一张 Q
learn-spider-runs-title = 同花色才能一起移动
learn-spider-runs = 连牌必须是同一花色，才能整组移动。所以花色越少，游戏越简单。
learn-spider-runs-picture = 一组黑桃连牌，以及一组被红桃隔断的连牌
learn-spider-stock-title = 牌库一次发一排
learn-spider-stock = 点牌库，给每一列发一张牌。一共能发五次，但有空列时不能发。
learn-spider-stock-picture = 牌库给三列各发一张牌
learn-spider-suits-title = 凑齐一组就收走
learn-spider-suits = 同花色从 K 排到 A，就会自动收走。完成八组即获胜。
learn-spider-suits-picture = 从 K 到 A 的一组黑桃

## How to play: FreeCell

learn-freecell-lead = 所有牌都是明牌，几乎每局都有解。用好四个中转格，多想几步。
learn-freecell-emblem = 一个空的中转格和三列明牌
learn-freecell-columns-title = 牌列：红黑交替，从大到小
learn-freecell-columns = 52 张牌全部翻开，排成八列。把牌接在点数比它大 1、颜色不同的牌上。空列可以放任何牌。
learn-freecell-columns-picture = 红 6 移到黑 7 上，露出一张 A
learn-freecell-cells-title = 四个中转格，每格放一张
learn-freecell-cells = 未被压住的牌都可以暂放在中转格，有地方接时再拿出来。
learn-freecell-cells-picture = K 移到空的中转格，露出一张 A
learn-freecell-space-title = 有空位才能移动连牌
learn-freecell-space = 一次能移动的张数，是空着的中转格数加一。每多一个空列，张数翻倍，但要移入的那一列不算。
learn-freecell-space-picture = 有两个空的中转格，就能移动三张连牌
learn-freecell-foundations-title = 收牌堆：同花色，从小到大
learn-freecell-foundations = 每种花色从 A 收到 K。牌局编号与微软版相同，前一百万局中只有八局无解。
learn-freecell-foundations-picture = 梅花 A、2、3，一直到 K

## How to play: Pyramid

learn-pyramid-lead = 两张牌凑成 13，一对一对拆掉金字塔。上手快，玩得也快。
learn-pyramid-emblem = 一座小金字塔
learn-pyramid-pairs-title = 两张凑成 13
learn-pyramid-pairs = 先点一张，再点另一张，两张一起消除。A 算 1，J 算 11，Q 算 12。K 单独消除。
learn-pyramid-pairs-picture = 8 配 5，Q 配 A，K 单独一张
learn-pyramid-free-title = 未被压住的牌才能配对
learn-pyramid-free = 金字塔有七行，共 28 张牌。压着一张牌的两张都消除后，它才能配对。
learn-pyramid-free-picture = 一座小金字塔，只有最底下一行未被压住
learn-pyramid-draw-title = 翻牌找搭档
learn-pyramid-draw = 牌库每次翻一张。这张牌和废牌堆的顶牌都能用，它们也能互相配对。
learn-pyramid-draw-picture = 牌库、翻出的 10，以及废牌堆上的 3
learn-pyramid-win-title = 清空金字塔
learn-pyramid-win = 牌库可以翻三遍，消除塔尖即获胜。严格规则只能翻一遍，而且 52 张牌要全部消除。
learn-pyramid-win-picture = 金字塔的最后一张 J 与翻出的 2 配对

## How to play: Canfield

learn-canfield-lead = 四列牌，13 张的储备堆，收牌堆从几点开始由发牌决定。
learn-canfield-emblem = 一个储备堆和三列牌
learn-canfield-base-title = 发牌决定起始点数
learn-canfield-base = 先发一张牌到收牌堆，另外三堆也从这个点数开始。按花色从小到大往上接，K 之后接 A，直到收完 52 张。
learn-canfield-base-picture = 一个从红桃 Q 开始的收牌堆，接着是 K、A、2
learn-canfield-columns-title = 牌列：红黑交替，从大到小
learn-canfield-columns = 一共四列，同样首尾相接：K 可以接在 A 上。任何连牌都能移动。
learn-canfield-columns-picture = 黑 K 和红 Q 移到红 A 上
learn-canfield-reserve-title = 储备堆自动补空列
learn-canfield-reserve = 储备堆有 13 张牌，顶牌可以出，有空列时还会自动补上。储备堆出完后，空列可以放任何牌。
learn-canfield-reserve-picture = 储备堆的顶牌移到空列
learn-canfield-draw-title = 每次翻三张
learn-canfield-draw = 点牌库翻三张牌，最上面的一张能出。翻多少遍都可以。
learn-canfield-draw-picture = 牌库，以及翻到废牌堆的三张牌

## Captions under the piles in those pictures

caption-start = 开始
caption-finish = 完成
caption-stock = 牌库
caption-waste = 废牌堆
caption-tap = 点一下
caption-foundation = 收牌堆
caption-one-player = 一位玩家
caption-the-other = 另一位
caption-yours = 你的
caption-one-place = 一个位置
caption-theirs = 对手的
caption-all-three-move = 三张一起移
caption-only-the-7 = 只能移 7
caption-from-the-king = 从 K
caption-to-the-ace = 到 A
caption-cell = 中转格
caption-three-move = 可移三张
caption-eight-and-five = 8 + 5
caption-queen-and-ace = 12 + 1
caption-king = 13
caption-drawn = 翻出的牌
caption-peak = 塔尖
caption-base = 起始牌
caption-round-the-corner = 首尾相接
caption-reserve = 储备堆

## The practice board's lessons

lesson-foundation-task = 点 A，开一个收牌堆。再把 2 和 3 收上去。
lesson-foundation-praise = 目标就是这样：每种花色都从 A 收到 K。
lesson-uncover-task = 红 8 下面藏着一张 A。把 8 拖到黑 9 上，再收 A。
lesson-uncover-praise = 7 跟着一起移了过去，暗牌也自动翻开了。
lesson-king-task = 把 K 移到空列，挖出它下面的 A。
lesson-king-praise = 空列只能放 K，所以等有 K 可移时再腾空列。
lesson-draw-task = 这里没牌可走。点牌库，直到翻出梅花 A，再把它和 2 都收了。
lesson-draw-praise = 牌列里没牌可走时，就翻牌。
lesson-race-task = 现在试试竞速。对手已经把黑桃收到了 2，抢先接上你的 3 和 4。
lesson-race-praise = 你在对手开的收牌堆上得了 2 分。可以去竞速了。

## How to play: Nerts

learn-nerts-lead = 二到六人的竞速，又快又激烈，也叫 Pounce 或 Racing Demon。接牌规则和经典接龙一样，但你只需出完 13 张。
learn-nerts-deal-title = 一个储备堆，四列牌
learn-nerts-deal = 每人一副牌。你的牌库有 35 张，旁边是 13 张的储备堆，顶牌翻开；再过去是四列牌，每列一张。
learn-nerts-deal-picture = 牌库、储备堆，以及各有一张牌的四列
learn-nerts-reserve-title = 出完储备堆
learn-nerts-reserve = 把顶牌移到收牌堆，或接到牌列上：点数要小 1，颜色要不同。下一张会随之翻开。每次都先看这里。
learn-nerts-reserve-picture = 红 7 从储备堆移到黑 8 上，翻开一张 2
learn-nerts-spaces-title = 空列可以放任何牌
learn-nerts-spaces = 空列不只能放 K，什么牌都行，但不会自动补牌。把一列接到另一列上，空出的位置留给储备堆。
learn-nerts-spaces-picture = 一张 5 从储备堆移到空列
learn-nerts-foundations-title = 大家同时出牌
learn-nerts-foundations = 任何 A 都能开一个收牌堆，谁都可以往上接，先到的牌留下。点一下牌，或按它所在牌堆的快捷键，它就会移到能接的收牌堆上。
learn-nerts-foundations-picture = 四个收牌堆，顶上的牌来自四位玩家
learn-nerts-draw-title = 每次翻三张
learn-nerts-draw = 牌库翻多少遍都可以。所有人都卡住时会切牌，牌库错开一张，就能翻到别的牌。连续切牌三次仍没有进展，本局结束。
learn-nerts-score-title = 出完就算分
learn-nerts-score = 有人出完储备堆，本局就结束。你每收一张牌得 1 分，储备堆每剩一张扣 2 分，所以开局是 −26 分。不论谁先出完，得分最高者获胜。多局赛通常打到 100 分。
learn-nerts-score-picture = 收了五张，储备堆剩两张，得 1 分
caption-five-up = 收 5 张：+5
caption-two-left = 剩 2 张：−4
practice-nerts-lead = 四节小课。在这里，对手会等你。
lesson-reserve-task = 标着张数的是你的储备堆。点上面的 A，再点随后翻开的那张。
lesson-reserve-praise = 收了两张，储备堆又少了两张，一共赚了 6 分。
lesson-space-task = 储备堆上的 Q 没地方放。把 8 移到 9 上，用 Q 填上空列，再出随后翻开的那张。
lesson-space-praise = 每腾出一个空列，储备堆就能少一张。
lesson-threes-task = 你的 5 要等方块 4。一直翻到它出现，再把两张都接到对手的收牌堆上。
lesson-threes-praise = 不管接在谁的收牌堆上，你的牌都算你的分。
lesson-out-task = 你的储备堆还剩两张牌，把它们都出了。
lesson-out-praise = Nerts！你收的牌得 5 分。对手收了 1 张，还剩 9 张，得 −17 分。
