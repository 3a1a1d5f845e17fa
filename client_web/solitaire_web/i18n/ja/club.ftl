club-guest = ゲスト
club-program = { $name }（ボット）
club-namesake = { $name }（{ $number }）
club-others = ほか{ $count }人
club-size = メンバー{ $count }人
club-here = { $names }が来ています
club-your-turn = あなたの番
club-turn-of = { $name }の番
club-game-free = あと{ $count }人募集中
club-game-starting = まもなく開始
club-game-playing = 対戦中
club-game-rematch = 終了（再戦の申し込みあり）
club-game-between-rounds = マッチの次のラウンド待ち

club-call-turn = { $names }との対戦で、あなたの番です
club-call-seat = { $names }が対戦を待っています
club-call-round = { $names }が次のラウンドを待っています
club-call-rematch = { $names }が再戦を希望しています
club-call-dismiss = あとで
club-answer-seat = ゲームに参加
club-answer-turn = プレイする

club-pitch = よく遊ぶ仲間とサークルを作れば、いつも同じリンクで集まれて、成績も残ります。
club-yours = あなたのサークル
club-more = +{ $count }件のサークル
club-new = 新しいサークル
club-new-about = ずっと使えるリンクひとつで100人まで集まれます。順位表があり、ルールも選べます。登録は不要です。
club-new-make = サークルを作成
club-name = サークル名
club-name-note = サークル名は40文字までです。付けない場合は、メンバーの名前で表示されます。

club-title = サークル
club-closed = このサークルは解散したか、リンクが変わりました。メンバーに新しいリンクをもらってください。
club-played =
    { $count ->
        [0] まだ対戦なし
       *[other] 通算{ $count }戦
    }
club-member = メンバー
club-show-all = すべて表示（{ $count }）
club-show-fewer = 折りたたむ
club-invite = 招待する
club-invite-about = このリンクがあれば、誰でもサークルを見て入会できます。あなたが戻ってくるときにも使えます。
club-link = サークルのリンク
club-invite-message = Double Solitaireのサークルに入りませんか？
club-join = 入会する
club-join-elsewhere = 別の端末で入会済みなら、専用リンクをここで開いてください。リンクはその端末の「成績」にあります。
club-join-about = まだメンバーではありません。入会すると、ここで対戦でき、順位表に載ります。

club-next = 次のゲーム
club-nobody-here = 今はほかに誰もいません
club-start = ゲームを始める
club-start-about = ゲームを始めると、今来ているメンバーに招待が届きます。
club-start-alone = メンバーはまだあなただけです。仲間にサークルのリンクを送りましょう。
club-start-another = 別のゲームを始める
club-own-game = 参加中のゲームがあります。
club-own-game-back = ゲームに戻る
club-games = 進行中
club-game-join = 参加
club-game-back = 戻る
club-game-continue = 続ける
club-game-watch = 観戦
club-rules = サークルのルール
club-rules-change = ルールを変更
club-rules-note = 全員の次のゲームから適用されます。ハンデは待機室で設定でき、前回の値がサークルに保存されます。
club-rules-save = 保存
club-adjusts = ハンデの自動調整
club-adjusts-detail = ゲームのたびに勝った人のハンデが減り、ほかの人のハンデが増えるので、互角に近づきます。

club-standings = 順位表
club-standings-note = 集計するのは、メンバーの単独勝利だけです。
club-namesakes-note = 同じ名前のメンバーには、入会順に番号が付きます。
club-member-here = オンライン
club-founder = 代表
club-matches-won = マッチ{ $count }勝
club-head-start = ハンデ{ $count }
club-compare = 直接対決
club-rival = 相手
club-compare-never = この2人はまだ対戦していません。
club-compare-level = { $count }戦して五分です。
club-compare-lead = { $count }戦して、{ $name }が{ $lead }勝リードしています。
club-compare-ahead = { $name }がリード
club-recent = 最近のゲーム
club-won =
    { $count ->
        [1] { $names }の勝ち
       *[other] { $names }が同点で1位
    }
club-won-match = { $names }がマッチに勝利
club-no-winner = 勝者なし
club-score = { $name }：{ $score }
club-score-from = { $name }：{ $score }（ハンデ{ $start }）
club-given-up = 途中で終了
club-round = ラウンド{ $count }

club-manage = 管理
club-cancel = キャンセル
club-founder-is = 代表は{ $name }です。代表は、サークル名やリンクを変更したり、メンバーを外したりできます。
club-rename = 名前を変更
club-renamed = 名前を保存しました。
club-remove = 外す
club-remove-question = { $name }を外しますか？
club-remove-detail =
    { $count ->
        [0] このメンバーは、ここではまだ対戦していません。
       *[other] 順位表から外れます。{ $count }戦の記録は、戻ってきたときのために残ります。
    }
club-remove-link = リンクを変更しないかぎり、同じリンクから再入会できます。
club-removed = { $name }を外しました。再入会を防ぐには、リンクを変更してください。
club-hand-over = 代表にする
club-hand-over-question = 代表を{ $name }に引き継ぎますか？
club-hand-over-detail = あなたはメンバーとして残ります。あなたを代表に戻せるのは、新しい代表だけです。
club-handed-over = { $name }が代表になりました。
club-new-link = リンクを変更
club-new-link-question = サークルのリンクを変更しますか？
club-new-link-detail = 古いリンクは、メンバーしか使えなくなります。元には戻せません。
club-new-link-done = サークルのリンクが新しくなりました。
club-leave = 退会する
club-leave-question = 「{ $name }」を退会しますか？
club-leave-detail = 順位表から外れ、戻るにはリンクが必要になります。成績は、戻ってきたときのために残ります。
club-leave-founder = 最も早く入会したメンバーが代表になります。
club-leave-last = あなたが最後のメンバーなので、サークルは解散し、結果もすべて消えます。元には戻せません。
club-leave-no = 残る

club-make = サークルを作る
club-made = この顔ぶれでサークルができました。あなたもメンバーです。
club-go = サークルへ
club-back = サークルに戻る
club-room-called = { $names }をこのゲームに招待しました。
club-room-nobody = 今は参加できるメンバーがほかにいません。サークルを開いた人に、このゲームへの招待が届きます。
club-room-counts = このゲームは、サークル「{ $name }」の成績に入ります。
club-room-outsider = これはサークルのゲームです。あなたはメンバーではないため、順位表には載りません。
