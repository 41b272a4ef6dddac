<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
 <context>
  <name>TriCover</name>
  <message>
   <source>Qt cannot be loaded, so no plot can be drawn: {reason}</source>
   <translation>无法加载 Qt，因此无法绘制图表：{reason}</translation>
  </message>
  <message>
   <source>Looking for a change that turns the decision…</source>
   <translation>正在寻找能改变决策的改动…</translation>
  </message>
  <message>
   <source>Give one case to explain, such as new.iloc[0]. These are {count:,} rows.</source>
   <translation>请只提供一个要解释的样本，例如 new.iloc[0]。现在有 {count:,} 行。</translation>
  </message>
  <message>
   <source>This row was never held out, so it has no decision.</source>
   <translation>此行从未被留出，因此没有决策。</translation>
  </message>
  <message>
   <source>What if</source>
   <translation>假设分析</translation>
  </message>
  <message>
   <source>Details</source>
   <translation>详细信息</translation>
  </message>
  <message>
   <source>Give a study's result or a project's path, not {kind}.</source>
   <translation>请提供研究的结果或项目的路径，而不是 {kind}。</translation>
  </message>
  <message>
   <source>The loss matrix has the shape {shape}, but needs a row and a column for each of the classes {names}. For other actions, give a dict with the keys “matrix” and “actions” or “defer”.</source>
   <translation>损失矩阵的形状是 {shape}，但类别 {names} 各需要一行和一列。如需其他行动，请提供一个含有键“matrix”以及“actions”或“defer”的字典。</translation>
  </message>
  <message>
   <source>The study has no model of “{method}”. It has {names}.</source>
   <translation>研究中没有“{method}”的模型。现有 {names}。</translation>
  </message>
  <message>
   <source>The project's results are of a candidate that has not been made live. Cases are decided by the live model, {id}, unless you ask for another method.</source>
   <translation>项目的结果属于尚未上线的候选模型。除非指定其他方法，样本仍由在用模型 {id} 决策。</translation>
  </message>
  <message>
   <source>{file} has no results yet. Open it, press Run and save.</source>
   <translation>{file} 还没有结果。请打开它，点击“运行”后保存。</translation>
  </message>
  <message>
   <source>The project's settings were changed after its last run. These decisions follow that run.</source>
   <translation>项目的设置在上次运行后已更改。这些决策仍以那次运行为准。</translation>
  </message>
  <message>
   <source>Drawing…</source>
   <translation>正在绘制…</translation>
  </message>
  <message>
   <source>Reading the file</source>
   <translation>正在读取文件</translation>
  </message>
  <message>
   <source>The plot “{name}” has no option “{option}”. Its options are {names}.</source>
   <translation>图表“{name}”没有选项“{option}”。它的选项有 {names}。</translation>
  </message>
  <message>
   <source>This plot has no attribute “{name}”. Its attributes are {names}.</source>
   <translation>此图表没有属性“{name}”。它的属性有 {names}。</translation>
  </message>
  <message>
   <source>There is no plot “{name}” here. The plots are {names}.</source>
   <translation>这里没有图表“{name}”。可用的图表有 {names}。</translation>
  </message>
  <message>
   <source>The plot “{name}” has nothing to show for this method or attribute.</source>
   <translation>对于此方法或属性，图表“{name}”没有可显示的内容。</translation>
  </message>
  <message>
   <source>The plot “{name}” takes no options.</source>
   <translation>图表“{name}”不接受任何选项。</translation>
  </message>
  <message>
   <source>No method of this study had a case in the boundary region to decide.</source>
   <translation>本研究中没有任何方法需要对边界域中的样本做决策。</translation>
  </message>
  <message>
   <source>A map needs two different attributes.</source>
   <translation>分布图需要两个不同的属性。</translation>
  </message>
  <message>
   <source>The dots can be {names}, not “{name}”.</source>
   <translation>圆点可以是 {names}，而不能是“{name}”。</translation>
  </message>
  <message>
   <source>The target has no class “{name}”.</source>
   <translation>目标没有类别“{name}”。</translation>
  </message>
  <message>
   <source>{method} gives no probabilities.</source>
   <translation>{method} 不给出概率。</translation>
  </message>
  <message>
   <source>Target: “{target}”. Rows: {rows:,}. Attributes: {count:,}.</source>
   <translation>目标：“{target}”。行数：{rows:,}。属性数：{count:,}。</translation>
  </message>
  <message>
   <source>Target: “{target}”. Method: {method}.</source>
   <translation>目标：“{target}”。方法：{method}。</translation>
  </message>
  <message>
   <source>Methods compared</source>
   <translation>方法比较</translation>
  </message>
  <message>
   <source>New cases need the columns {names}.</source>
   <translation>新样本需要包含这些列：{names}。</translation>
  </message>
  <message>
   <source>On the held-out cases of the study</source>
   <translation>基于研究中的留出样本</translation>
  </message>
  <message>
   <source>Notices</source>
   <translation>提示</translation>
  </message>
  <message>
   <source>What the figures assume:</source>
   <translation>这些数字的前提：</translation>
  </message>
  <message>
   <source>Share of each action</source>
   <translation>各行动的比例</translation>
  </message>
  <message>
   <source>&lt;Plot “{title}”: .save(path) writes it, and .data holds its numbers&gt;</source>
   <translation>&lt;图表“{title}”：.save(path) 可保存它，.data 含有其数据&gt;</translation>
  </message>
  <message>
   <source>A plot's name must end in .png, .svg or .pdf, unlike {file}.</source>
   <translation>图表的文件名必须以 .png、.svg 或 .pdf 结尾，而 {file} 不是。</translation>
  </message>
  <message>
   <source>Row</source>
   <translation>行</translation>
  </message>
  <message>
   <source>about {seconds:,.0f} s left</source>
   <translation>约剩 {seconds:,.0f} 秒</translation>
  </message>
  <message>
   <source>To replace the data, give one table.</source>
   <translation>要替换数据，请只提供一张表。</translation>
  </message>
  <message>
   <source>The label {label} must name one row, but it names {count:,}.</source>
   <translation>标签 {label} 必须恰好对应一行，但它对应 {count:,} 行。</translation>
  </message>
  <message>
   <source>Writing the report</source>
   <translation>正在写入报告</translation>
  </message>
  <message>
   <source>The table</source>
   <translation>数据表</translation>
  </message>
  <message>
   <source>The project has no scored file with new outcomes. Name a file that has some.</source>
   <translation>项目中没有带新结果的已判定文件。请指定一个含有结果的文件。</translation>
  </message>
  <message>
   <source>There is not enough memory for this job. Use a sample of the rows.</source>
   <translation>内存不足，无法完成此任务。请抽取部分行。</translation>
  </message>
  <message>
   <source>Saved {path}</source>
   <translation>已保存 {path}</translation>
  </message>
  <message>
   <source>The study: {verdict}</source>
   <translation>研究结论：{verdict}</translation>
  </message>
  <message>
   <source>Give each output a name of its own.</source>
   <translation>请为每个输出文件取不同的名称。</translation>
  </message>
  <message>
   <source>Recommended: {method}. See {path}.</source>
   <translation>推荐方法：{method}。详见 {path}。</translation>
  </message>
  <message>
   <source>Name the target column with --target.</source>
   <translation>请用 --target 指定目标列。</translation>
  </message>
  <message>
   <source>This will take roughly {minutes:,.0f} min. For a first answer sooner, use --sample.</source>
   <translation>大约需要 {minutes:,.0f} 分钟。如想更快得到初步结果，请使用 --sample。</translation>
  </message>
  <message>
   <source>To switch, score with {updated}. To stay with {id}, go on with {previous}. See {report}.</source>
   <translation>要切换，请用 {updated} 判定。要继续使用 {id}，请沿用 {previous}。详见 {report}。</translation>
  </message>
  <message>
   <source>With --replace, name the one file that is to take the place of the data.</source>
   <translation>使用 --replace 时，请指定用来替换数据的那一个文件。</translation>
  </message>
  <message>
   <source>Too few of the cases are new to the previous model, so the two were not compared.</source>
   <translation>对上一个模型而言新的样本太少，因此未比较这两个模型。</translation>
  </message>
  <message>
   <source>The cases must be a DataFrame, a dict, a list of dicts or a file's path, not {kind}.</source>
   <translation>样本必须是 DataFrame、字典、字典列表或文件路径，而不能是 {kind}。</translation>
  </message>
  <message>
   <source>The data must be a DataFrame or a file's path, not {kind}.</source>
   <translation>数据必须是 DataFrame 或文件路径，不能是 {kind}。</translation>
  </message>
  <message>
   <source>The losses are for the classes {given}, but the target's classes are {found}.</source>
   <translation>损失对应的类别为 {given}，但目标的类别为 {found}。</translation>
  </message>
  <message>
   <source>The losses need a row for each action and a column for each class.</source>
   <translation>损失表中每个行动要有一行，每个类别要有一列。</translation>
  </message>
  <message>
   <source>The losses need from 2 to {limit} actions, each with its own name.</source>
   <translation>损失表需要 2 至 {limit} 个行动，且名称各不相同。</translation>
  </message>
  <message>
   <source>“defer” is the name of deferring to a person, so no class or other action can have it.</source>
   <translation>“defer”专指交由人工处理，类别或其他行动不能使用这个名称。</translation>
  </message>
  <message>
   <source>“{name}” holds text, not numbers.</source>
   <translation>“{name}”是文本，不是数值。</translation>
  </message>
  <message>
   <source>“{name}” is the target, which is not known when a case is decided.</source>
   <translation>“{name}”是目标，决策时它还是未知的。</translation>
  </message>
  <message>
   <source>“{name}” is protected, so no decision may depend on it.</source>
   <translation>“{name}”是受保护的列，任何决策都不得依赖它。</translation>
  </message>
  <message>
   <source>“{name}” holds dates or times such as “{example}”, but “{value}” is not one.</source>
   <translation>“{name}”是日期或时间（如“{example}”），但“{value}”不是。</translation>
  </message>
  <message>
   <source>“{value}” is not a level of “{name}”. The nearest is “{nearest}”.</source>
   <translation>“{value}”不是“{name}”的取值。最接近的是“{nearest}”。</translation>
  </message>
  <message>
   <source>“{value}” looks like several values. If it is one, put it in quotes.</source>
   <translation>“{value}”看起来是多个值。如果它是一个值，请加上引号。</translation>
  </message>
  <message>
   <source>The levels of “{name}” have no order, so “{sign}” cannot compare them. Give the column an ordered table with its levels from least to greatest, or use “=”.</source>
   <translation>“{name}”的取值没有顺序，无法用“{sign}”比较。请为此列设置有序表并从小到大列出取值，或改用“=”。</translation>
  </message>
  <message>
   <source>“{level}” has no place in the order of “{name}”.</source>
   <translation>“{level}”不在“{name}”的顺序之中。</translation>
  </message>
  <message>
   <source>“{name}” is blank in every row.</source>
   <translation>“{name}”的每一行都是空白。</translation>
  </message>
  <message>
   <source>“{name}” holds numbers, but “{value}” is not a number.</source>
   <translation>“{name}”是数值列，但“{value}”不是数字。</translation>
  </message>
  <message>
   <source>To find blanks, write nothing after the sign: “{name} =”.</source>
   <translation>要查找空白，请在符号后留空：“{name} =”。</translation>
  </message>
  <message>
   <source>The comma in “{value}” may be a decimal comma or make a list.</source>
   <translation>“{value}”中的逗号既可能是小数点，也可能表示列举。</translation>
  </message>
  <message>
   <source>“{name}” holds dates as numbers that are not in the order of time. Write them like 2024-01-31 in the file.</source>
   <translation>“{name}”以数字形式保存日期，其大小不符合时间顺序。请在文件中写成 2024-01-31 的形式。</translation>
  </message>
  <message>
   <source>“{value}” can be read with a thousands mark or with a decimal mark. Write {whole} or {fraction:.4f}.</source>
   <translation>“{value}”中的符号既可读作千位分隔符，也可读作小数点。请写成 {whole} 或 {fraction:.4f}。</translation>
  </message>
  <message>
   <source>Write it in digits, such as 20000 or 0.5.</source>
   <translation>请用数字书写，如 20000 或 0.5。</translation>
  </message>
  <message>
   <source>“{name}” is not written in percent. Write “{value}” as the column holds it: 5% as 0.05 or as 5.</source>
   <translation>“{name}”不是以百分数书写的。请按该列的写法书写“{value}”：5% 写成 0.05 或 5。</translation>
  </message>
  <message>
   <source>“{name}” is in “{unit}”, not in “{other}”.</source>
   <translation>“{name}”的单位是“{unit}”，而不是“{other}”。</translation>
  </message>
  <message>
   <source>A test is one column, one sign and one value, such as “grade &gt;= D”. Put a semicolon between tests that must all hold, and write a separate rule for each alternative.</source>
   <translation>一个条件由一列、一个符号和一个值组成，如“grade &gt;= D”。必须同时成立的条件之间用分号隔开；“或”的每种情形请各写一条规则。</translation>
  </message>
  <message>
   <source>“{sign}” is not a comparison sign. The nearest is “{nearest}”.</source>
   <translation>“{sign}”不是比较符号。最接近的是“{nearest}”。</translation>
  </message>
  <message>
   <source>It is longer than {limit:,} characters.</source>
   <translation>它超过了 {limit:,} 个字符。</translation>
  </message>
  <message>
   <source>A value is missing after “{sign}”.</source>
   <translation>“{sign}”后面缺少值。</translation>
  </message>
  <message>
   <source>An operator such as * is missing between “{left}” and “{right}”.</source>
   <translation>“{left}”和“{right}”之间缺少运算符，如 *。</translation>
  </message>
  <message>
   <source>“{name}” is not a function.</source>
   <translation>“{name}”不是函数。</translation>
  </message>
  <message>
   <source>“{text}” is not a plain number. Write numbers like 5000 or 0.5, and a product like 2 * amount.</source>
   <translation>“{text}”不是普通数字。数字请写成 5000 或 0.5 的形式，乘积请写成 2 * amount 的形式。</translation>
  </message>
  <message>
   <source>A formula has no percent sign. Write 5% as 0.05.</source>
   <translation>公式中不能使用百分号。请将 5% 写成 0.05。</translation>
  </message>
  <message>
   <source>A formula has no powers. Write a square as a product, such as amount * amount.</source>
   <translation>公式中不能使用乘方。请将平方写成乘积，如 amount * amount。</translation>
  </message>
  <message>
   <source>The comma in “{number}” may be a thousands mark or a decimal comma. Write numbers like 5000 or 0.5, and put a space after a comma between two arguments.</source>
   <translation>“{number}”中的逗号可能是千位分隔符或小数点。数字请写成 5000 或 0.5 的形式，两个参数之间的逗号后请加空格。</translation>
  </message>
  <message>
   <source>A formula may hold numbers with a decimal point, number columns, + - * /, brackets, min(a, b) and max(a, b). Put a column's name in square brackets unless it is one word.</source>
   <translation>公式可以包含带小数点的数字、数值列、+ - * /、括号、min(a, b) 和 max(a, b)。列名不是单个词时，请放在方括号内。</translation>
  </message>
  <message>
   <source>It is nested more than {limit} deep.</source>
   <translation>它的嵌套超过了 {limit} 层。</translation>
  </message>
  <message>
   <source>defer</source>
   <translation>延迟决策</translation>
  </message>
  <message>
   <source>There is no column “{name}”. The nearest is “{nearest}”.</source>
   <translation>没有名为“{name}”的列。最接近的是“{nearest}”。</translation>
  </message>
  <message>
   <source>The capacities leave some cases no action. Raise one, or leave one action without a limit.</source>
   <translation>这些容量使部分样本没有可用的行动。请提高某个容量，或让一个行动不受限制。</translation>
  </message>
  <message>
   <source>“{name}” is not one of the actions, which are {names}.</source>
   <translation>“{name}”不是可选的行动。可选的有 {names}。</translation>
  </message>
  <message>
   <source>The rule “{test}” cannot be used.</source>
   <translation>规则“{test}”无法使用。</translation>
  </message>
  <message>
   <source>Give today's decisions either as a column or as a rule, not both.</source>
   <translation>现行决策只能用一列或一条规则给出，不能两者都用。</translation>
  </message>
  <message>
   <source>Today's rule gives row {row:,} no action. Every case needs one.</source>
   <translation>现行规则没有为第 {row:,} 行给出行动。每个样本都需要一个行动。</translation>
  </message>
  <message>
   <source>Today's decisions in “{name}” cannot be used.</source>
   <translation>“{name}”中的现行决策无法使用。</translation>
  </message>
  <message>
   <source>The rule “{test}” decides no row, since earlier rules take its rows.</source>
   <translation>规则“{test}”没有决定任何一行，因为它匹配的行已由前面的规则决定。</translation>
  </message>
  <message>
   <source>The rule “{test}” matches no training row.</source>
   <translation>规则“{test}”不匹配任何训练行。</translation>
  </message>
  <message>
   <source>The class shares in use must be for {names}, and add up to 1.</source>
   <translation>实际类别比例必须针对 {names}，且总和为 1。</translation>
  </message>
  <message>
   <source>The favourable action cannot be used.</source>
   <translation>有利行动无法使用。</translation>
  </message>
  <message>
   <source>The setting “{name}” applies to classes, but the target is read as a number.</source>
   <translation>设置“{name}”只适用于类别，而目标被读作数值。</translation>
  </message>
  <message>
   <source>The capacity of “{action}” cannot be used.</source>
   <translation>“{action}”的容量无法使用。</translation>
  </message>
  <message>
   <source>A capacity is a share below 1 or a whole count, not {limit:g}.</source>
   <translation>容量应为小于 1 的比例或整数个数，不能是 {limit:g}。</translation>
  </message>
  <message>
   <source>The loss of “{action}” when the truth is “{truth}” cannot be used.</source>
   <translation>真实值为“{truth}”时“{action}”的损失无法使用。</translation>
  </message>
  <message>
   <source>With formulas, rows × actions × classes may be at most {limit:,}.</source>
   <translation>使用公式时，行数 × 行动数 × 类别数不得超过 {limit:,}。</translation>
  </message>
  <message>
   <source>It has a value in no row.</source>
   <translation>它在任何一行都没有值。</translation>
  </message>
  <message>
   <source>For every class, the right decision is the dearest. If the numbers are gains, say so: write “gain” in the loss file's first cell, or set gains in the losses.</source>
   <translation>对每个类别，正确的决策都是代价最高的。如果这些数字是收益，请加以说明：在损失文件的第一个单元格写“gain”，或在损失设置中选择收益。</translation>
  </message>
  <message>
   <source>Waiting for someone else to finish saving {file}</source>
   <translation>正在等待他人保存完 {file}</translation>
  </message>
  <message>
   <source>{path} belongs to a group that you are not in, and saving would take away that group's access. Choose another name.</source>
   <translation>{path} 属于您不在其中的用户组，保存会使该组失去访问权限。请换一个名称。</translation>
  </message>
  <message>
   <source>It needs its levels in order: list them under “levels”.</source>
   <translation>它需要取值的顺序：请在“levels”下依次列出。</translation>
  </message>
  <message>
   <source>It has {count:,} levels; the limit is {most}.</source>
   <translation>它有 {count:,} 种取值，上限为 {most} 种。</translation>
  </message>
  <message>
   <source>It needs {count} rows of {count} distances, one for each level.</source>
   <translation>它需要 {count} 行、每行 {count} 个距离，与各取值一一对应。</translation>
  </message>
  <message>
   <source>The distance from “{a}” to “{b}” is negative.</source>
   <translation>“{a}”到“{b}”的距离为负数。</translation>
  </message>
  <message>
   <source>The distance from “{a}” to itself must be 0.</source>
   <translation>“{a}”到自身的距离必须为 0。</translation>
  </message>
  <message>
   <source>The distance from “{a}” to “{b}” differs from the way back.</source>
   <translation>“{a}”到“{b}”的距离与反向距离不同。</translation>
  </message>
  <message>
   <source>It lists a level twice.</source>
   <translation>它重复列出了某个取值。</translation>
  </message>
  <message>
   <source>It lists none of the levels in the data, which are {names}.</source>
   <translation>它未列出数据中的任何取值，数据中的取值为 {names}。</translation>
  </message>
  <message>
   <source>The table of “{name}” cannot be used. {why}</source>
   <translation>“{name}”的距离表无法使用。{why}</translation>
  </message>
  <message>
   <source>“{a}” to “{b}” is {direct:g}, but by way of “{via}” it is only {detour:g}, which breaks the triangle inequality.</source>
   <translation>“{a}”到“{b}”的距离为 {direct:g}，但经由“{via}”仅为 {detour:g}，违反了三角不等式。</translation>
  </message>
  <message>
   <source>The method {method} has no K, so the parameter k changes nothing.</source>
   <translation>方法 {method} 没有 K，因此参数 k 不起作用。</translation>
  </message>
  <message>
   <source>Fitting the model</source>
   <translation>正在拟合模型</translation>
  </message>
  <message>
   <source>Deciding the cases</source>
   <translation>正在判定样本</translation>
  </message>
  <message>
   <source>y holds codes in place of the classes that the losses name. They are read in sorted order, as scikit-learn recodes classes: {codes}.</source>
   <translation>y 含有的是编码，而不是损失所指的类别。已按 scikit-learn 重新编码类别的方式，依排序顺序读取：{codes}。</translation>
  </message>
  <message>
   <source>y holds codes, but the classes {names} sort differently as numbers and as text, so the codes cannot be matched to them. Use numbers for the classes, both in y and in a dict of losses.</source>
   <translation>y 含有编码，但类别 {names} 按数值与按文本排序的结果不同，因此无法将编码与类别对应。请在 y 和损失字典中都用数值表示类别。</translation>
  </message>
  <message>
   <source>y holds {count} codes, but the losses name the classes {names}, so the codes cannot be matched to them. Every class must be among the training rows, as with stratified folds.</source>
   <translation>y 含有 {count} 个编码，但损失对应的类别为 {names}，因此无法将编码与类别对应。训练行中必须包含每个类别，例如使用分层的折。</translation>
  </message>
  <message>
   <source>No case has both a true class and a weight above 0, so there is no mean loss.</source>
   <translation>没有样本同时具有真实类别和大于 0 的权重，因此没有平均损失。</translation>
  </message>
  <message>
   <source>y has classes that the training rows did not have: {names}.</source>
   <translation>y 含有训练行中没有的类别：{names}。</translation>
  </message>
  <message>
   <source>X has {rows:,} rows, but {name} has {count:,}.</source>
   <translation>X 有 {rows:,} 行，而 {name} 有 {count:,} 行。</translation>
  </message>
  <message>
   <source>Credit applicants (generated)</source>
   <translation>信贷申请人（生成数据）</translation>
  </message>
  <message>
   <source>A bad loan costs 60% of its amount. See what is saved against refusing grades D and E.</source>
   <translation>一笔坏账损失贷款额的 60%。看看与“拒绝 D、E 级”相比能节省多少。</translation>
  </message>
  <message>
   <source>Allow twice the reviews</source>
   <translation>将复核量加倍</translation>
  </message>
  <message>
   <source>Customers who may leave (generated)</source>
   <translation>可能流失的客户（生成数据）</translation>
  </message>
  <message>
   <source>Do nothing, call or offer a discount, with time to call 15%. See who gets the calls.</source>
   <translation>不处理、致电或给予折扣，人力只够致电 15% 的客户。看看哪些客户会接到电话。</translation>
  </message>
  <message>
   <source>Call twice as many</source>
   <translation>将致电量加倍</translation>
  </message>
  <message>
   <source>Support tickets (generated)</source>
   <translation>客服工单（生成）</translation>
  </message>
  <message>
   <source>Each ticket is routed by its words. Click one on the Map to see which words decided.</source>
   <translation>每张工单按其用词分派。在地图上单击一张工单，即可查看是哪些词语起了决定作用。</translation>
  </message>
  <message>
   <source>Ignore the messages</source>
   <translation>忽略留言</translation>
  </message>
  <message>
   <source>Two moons (generated)</source>
   <translation>双月形（生成数据）</translation>
  </message>
  <message>
   <source>With two attributes the Map is exact. With K = 1, the boundary bends round every stray case.</source>
   <translation>只有两个属性时，分布图是精确的。K = 1 时，边界会绕着每个零散样本弯曲。</translation>
  </message>
  <message>
   <source>Set K to 1</source>
   <translation>将 K 设为 1</translation>
  </message>
  <message>
   <source>Seasons (generated)</source>
   <translation>季节（生成数据）</translation>
  </message>
  <message>
   <source>Here autumn is nearer to spring than to winter. Treat all seasons alike, and the neighbours do worse.</source>
   <translation>这里秋季离春季比离冬季更近。若对各季节一视同仁，近邻方法的效果会变差。</translation>
  </message>
  <message>
   <source>Treat all seasons alike</source>
   <translation>对各季节一视同仁</translation>
  </message>
  <message>
   <source>Shoe size and health (generated)</source>
   <translation>鞋码与健康（生成数据）</translation>
  </message>
  <message>
   <source>Shoe size says nothing about health, yet blurs every distance. Without it, the neighbours do better.</source>
   <translation>鞋码与健康无关，却会干扰每一个距离。去掉它，近邻方法的效果会更好。</translation>
  </message>
  <message>
   <source>Ignore shoe size</source>
   <translation>忽略鞋码</translation>
  </message>
  <message>
   <source>Breast cancer screening (Wisconsin data)</source>
   <translation>乳腺癌筛查（威斯康星数据）</translation>
  </message>
  <message>
   <source>A missed cancer costs 20, and a second opinion 1. See which cases are deferred for one.</source>
   <translation>漏诊一例癌症损失 20，复诊一次损失 1。看看哪些样本被送去复诊。</translation>
  </message>
  <message>
   <source>Allow no second opinions</source>
   <translation>不允许复诊</translation>
  </message>
  <message>
   <source>Bike rentals (generated)</source>
   <translation>自行车租赁（生成数据）</translation>
  </message>
  <message>
   <source>A regression. A small K follows the noise, and a large one blurs the rush hours.</source>
   <translation>一个回归问题。K 太小会追随噪声，太大则会抹平高峰时段。</translation>
  </message>
  <message>
   <source>Set K to 43</source>
   <translation>将 K 设为 43</translation>
  </message>
  <message>
   <source>The target “{name}” is empty in every row.</source>
   <translation>目标“{name}”在所有行中均为空。</translation>
  </message>
  <message>
   <source>“{name}” has a direction, but the target has {count} classes. A direction needs two classes or a numeric target.</source>
   <translation>“{name}”设有方向，但目标有 {count} 个类别。方向仅适用于两个类别或数值目标。</translation>
  </message>
  <message>
   <source>“{name}” has a direction, but it is neither a number nor an ordered category. Remove the direction or, if its levels have an order, give it the category table “ordered”.</source>
   <translation>“{name}”设有方向，但它既不是数值，也不是有序的分类属性。请移除方向；若其取值有顺序，请将取值距离表设为“ordered”（有序）。</translation>
  </message>
  <message>
   <source>The direction of “{name}” cannot be “{toward}”. For this target it must be one of {choices}.</source>
   <translation>“{name}”的方向不能是“{toward}”。对此目标，它必须是{choices}之一。</translation>
  </message>
  <message>
   <source>The setting “columns.{name}.kind” cannot be “{kind}”. The kinds of column are {kinds}.</source>
   <translation>设置“columns.{name}.kind”不能是“{kind}”。列的类型有 {kinds}。</translation>
  </message>
  <message>
   <source>Category</source>
   <translation>分类型</translation>
  </message>
  <message>
   <source>Date</source>
   <translation>日期</translation>
  </message>
  <message>
   <source>Number</source>
   <translation>数值型</translation>
  </message>
  <message>
   <source>Text</source>
   <translation>文本</translation>
  </message>
  <message>
   <source>The texts in “{name}” have more than the limit of {limit:,} characters. Use fewer rows, shorten the texts, or ignore the column.</source>
   <translation>“{name}”中的文本超过了 {limit:,} 个字符的上限。请减少行数、缩短文本，或忽略此列。</translation>
  </message>
  <message>
   <source>“{name}” is the target, so it can have no other role.</source>
   <translation>“{name}”是目标，不能再有其他角色。</translation>
  </message>
  <message>
   <source>No attribute is left to measure distances with. Make at least one column an attribute.</source>
   <translation>没有可用于计算距离的属性。请至少将一列设为属性。</translation>
  </message>
  <message>
   <source>“{name}” does not hold numbers, so it cannot have bands.</source>
   <translation>“{name}”不是数值列，不能分段。</translation>
  </message>
  <message>
   <source>Choose the target: the column that holds the true class or value.</source>
   <translation>请选择目标，即存放真实类别或真实值的列。</translation>
  </message>
  <message>
   <source>The target “{name}” has {count:,} classes; the limit is {most}. Choose another target, or read a numeric one as a number (regress).</source>
   <translation>目标“{name}”有 {count:,} 个类别，上限为 {most} 个。请另选目标，或将数值型目标按数值读取（regress）。</translation>
  </message>
  <message>
   <source>The target “{name}” has a single class, {only}. A decision needs two.</source>
   <translation>目标“{name}”只有一个类别 {only}。决策至少需要两个类别。</translation>
  </message>
  <message>
   <source>{path} is a TriCover project or model, so it will not be overwritten. Choose another name.</source>
   <translation>{path} 是 TriCover 项目或模型，不会被覆盖。请换一个名称。</translation>
  </message>
  <message>
   <source>{path} is a file. Give the name of a folder.</source>
   <translation>{path} 是文件。请指定文件夹名。</translation>
  </message>
  <message>
   <source>The folder {path} cannot be written to. Choose another one.</source>
   <translation>无法写入文件夹 {path}。请另选一个。</translation>
  </message>
  <message>
   <source>{path} is a device or a pipe. Give the name of a file.</source>
   <translation>{path} 是设备或管道。请给出文件名。</translation>
  </message>
  <message>
   <source>{path} is read-only. Allow writing to it, or choose another name.</source>
   <translation>{path} 是只读文件。请允许写入，或另选一个名称。</translation>
  </message>
  <message>
   <source>{path} belongs to another user, and its folder has the sticky bit, which lets only the owner replace a file. Choose another name, or share it in a folder without that bit.</source>
   <translation>{path} 属于其他用户，且其所在文件夹设有粘滞位，只有所有者才能替换文件。请换一个名称，或改在没有粘滞位的文件夹中共享。</translation>
  </message>
  <message>
   <source>{path} could not be written: {reason}.</source>
   <translation>无法写入 {path}：{reason}。</translation>
  </message>
  <message>
   <source>{path} is a folder. Give the name of a file.</source>
   <translation>{path} 是文件夹。请指定文件名。</translation>
  </message>
  <message>
   <source>{path} is an input or the open project, so it will not be overwritten. Choose another name.</source>
   <translation>{path} 是输入文件或当前打开的项目，不会被覆盖。请换一个名称。</translation>
  </message>
  <message>
   <source>{path} is open in another program. Close it there, and try again.</source>
   <translation>{path} 已在其他程序中打开。请先将其关闭，然后重试。</translation>
  </message>
  <message>
   <source>Compiling the engine for this computer (first run only)</source>
   <translation>正在为本机编译引擎（仅首次运行）</translation>
  </message>
  <message>
   <source>Covers</source>
   <translation>覆盖</translation>
  </message>
  <message>
   <source>It takes the class of the cover with the nearest centre.</source>
   <translation>它取中心最近的覆盖的类别。</translation>
  </message>
  <message>
   <source>It takes the class of the cover that pulls hardest: large and near.</source>
   <translation>它取引力最大（又大又近）的覆盖的类别。</translation>
  </message>
  <message>
   <source>The nearest covers vote (K = {count}). Their shares are the probabilities.</source>
   <translation>由最近的覆盖（K = {count}）投票，得票比例即为概率。</translation>
  </message>
  <message>
   <source>So it takes that class.</source>
   <translation>因此判为该类别。</translation>
  </message>
  <message>
   <source>A boundary case is deferred while the review budget lasts, and else goes to the nearest surface.</source>
   <translation>复核预算未用完时，边界样本延迟决策；否则归入边界最近的覆盖。</translation>
  </message>
  <message>
   <source>It takes the class of the cover with the nearest surface.</source>
   <translation>它取边界最近的覆盖的类别。</translation>
  </message>
  <message>
   <source>The most similar training rows vote (K = {count}), and “{name}” gets {share:.0%}.</source>
   <translation>由最相似的训练行（K = {count}）投票，“{name}”得票 {share:.0%}。</translation>
  </message>
  <message>
   <source>Neighbours</source>
   <translation>近邻</translation>
  </message>
  <message>
   <source>This is the mean of the most similar training rows (K = {count}).</source>
   <translation>这是最相似的训练行（K = {count}）的均值。</translation>
  </message>
  <message>
   <source>The most similar training rows vote (K = {count}). Their shares are the probabilities.</source>
   <translation>由最相似的训练行（K = {count}）投票，得票比例即为概率。</translation>
  </message>
  <message>
   <source>The vote is tied, so the nearest row settles it.</source>
   <translation>票数持平，因此由最近的一行决定。</translation>
  </message>
  <message>
   <source>Nearer rows count more.</source>
   <translation>越近的行权重越大。</translation>
  </message>
  <message>
   <source>What the attributes tell is weighed together with the most similar training rows.</source>
   <translation>各属性提供的信息与最相似的训练行一并权衡。</translation>
  </message>
  <message>
   <source>Every attribute that matters has a direction, so no similar training rows are used.</source>
   <translation>所有起作用的属性都设有方向，因此不使用相似的训练行。</translation>
  </message>
  <message>
   <source>No attribute tells anything about the target, so every case gets the same estimate.</source>
   <translation>没有任何属性能提供关于目标的信息，因此所有样本得到相同的估计。</translation>
  </message>
  <message>
   <source>A scorecard gives points to numbers, categories and dates, but this table has no such attribute. It cannot use free text, or the column that names the groups. Choose another method.</source>
   <translation>评分卡为数值、类别和日期打分，但此表没有这样的属性。它不能使用自由文本或分组列。请选择其他方法。</translation>
  </message>
  <message>
   <source>Its points on the scorecard add up to {points} for “{name}”. Every {double} points double the odds.</source>
   <translation>它在评分卡上“{name}”的总分为 {points}。每增加 {double} 分，几率翻倍。</translation>
  </message>
  <message>
   <source>Its points on the scorecard add up to {points}.</source>
   <translation>它在评分卡上的总分为 {points}。</translation>
  </message>
  <message>
   <source>Give today's decisions as a column or a rule.</source>
   <translation>请用一列或一条规则给出现行决策。</translation>
  </message>
  <message>
   <source>The same for all</source>
   <translation>一律相同</translation>
  </message>
  <message>
   <source>The best single answer for every case that the capacities allow. It is the baseline to beat.</source>
   <translation>在容量允许的范围内，对所有样本都给出的最佳单一答案。它是需要超越的基线。</translation>
  </message>
  <message>
   <source>Today's rule</source>
   <translation>现行规则</translation>
  </message>
  <message>
   <source>The decisions as they are made today, judged by the same losses.</source>
   <translation>目前实际作出的决策，按相同的损失评判。</translation>
  </message>
  <message>
   <source>{method} needs a defer row in the losses.</source>
   <translation>{method} 要求损失表中有延迟决策（defer）行。</translation>
  </message>
  <message>
   <source>Nearest centre</source>
   <translation>最近中心</translation>
  </message>
  <message>
   <source>Covers decide. A boundary case goes to the cover with the nearest centre.</source>
   <translation>由覆盖判定。边界域样本按距中心最近原则归入覆盖。</translation>
  </message>
  <message>
   <source>Nearest surface</source>
   <translation>最近边界</translation>
  </message>
  <message>
   <source>Covers decide. A boundary case goes to the cover with the nearest surface.</source>
   <translation>由覆盖判定。边界域样本按距边界最近原则归入覆盖。</translation>
  </message>
  <message>
   <source>Strongest pull</source>
   <translation>最大引力</translation>
  </message>
  <message>
   <source>Covers decide. A boundary case goes to the cover that pulls hardest: large and near.</source>
   <translation>由覆盖判定。边界域样本按万有引力原则归入引力最大（又大又近）的覆盖。</translation>
  </message>
  <message>
   <source>Cost-aware covers</source>
   <translation>代价敏感覆盖</translation>
  </message>
  <message>
   <source>Covers decide. For a boundary case the K nearest covers vote, and the losses are weighed.</source>
   <translation>由覆盖判定。边界域样本由最近的 K 个覆盖投票，并权衡损失。</translation>
  </message>
  <message>
   <source>Defer the boundary</source>
   <translation>边界域延迟决策</translation>
  </message>
  <message>
   <source>Covers decide. Every boundary case is deferred.</source>
   <translation>由覆盖判定。边界域样本一律延迟决策。</translation>
  </message>
  <message>
   <source>Nearest neighbours</source>
   <translation>最近邻</translation>
  </message>
  <message>
   <source>The majority of the K nearest rows, or their mean. It ignores the losses.</source>
   <translation>取 K 近邻中的多数类别或其均值，不考虑损失。</translation>
  </message>
  <message>
   <source>Weighted neighbours</source>
   <translation>加权近邻</translation>
  </message>
  <message>
   <source>The K nearest rows decide, and nearer ones count more. It ignores the losses.</source>
   <translation>由最近的 K 行决定，越近权重越大。不考虑损失。</translation>
  </message>
  <message>
   <source>Cost-aware neighbours</source>
   <translation>代价敏感近邻</translation>
  </message>
  <message>
   <source>The action with the least expected loss, by the votes of the K nearest rows.</source>
   <translation>根据 K 近邻的投票，选择期望损失最小的行动。</translation>
  </message>
  <message>
   <source>Full model</source>
   <translation>完整模型</translation>
  </message>
  <message>
   <source>Calibrated probabilities from neighbours, covers and small models. The losses are weighed for every case.</source>
   <translation>由近邻、覆盖和小模型得出校准后的概率。对每个样本都权衡损失。</translation>
  </message>
  <message>
   <source>A prediction from neighbours and small models, with a 90% interval.</source>
   <translation>由近邻和小模型得出预测值，并给出 90% 区间。</translation>
  </message>
  <message>
   <source>Scorecard</source>
   <translation>评分卡</translation>
  </message>
  <message>
   <source>A few bands for each attribute, each with whole points. It can be exported as a points table or as SQL.</source>
   <translation>每个属性分为几段，每段对应整数分值。可导出为分值表或 SQL。</translation>
  </message>
  <message>
   <source>There is no method “{name}”. There are {names}.</source>
   <translation>没有名为“{name}”的方法。现有 {names}。</translation>
  </message>
  <message>
   <source>{method} decides classes, but the target is read as a number.</source>
   <translation>{method} 用于判定类别，但目标按数值读取。</translation>
  </message>
  <message>
   <source>{method} predicts a number, but the target is read as classes.</source>
   <translation>{method} 预测的是数值，而目标被读作类别。</translation>
  </message>
  <message>
   <source>Its “{name}” is among the training rows, so it is decided as a known one.</source>
   <translation>它的“{name}”出现在训练行中，因此按已知的组来决策。</translation>
  </message>
  <message>
   <source>Its “{name}” is not among the training rows, so it is decided as a new one.</source>
   <translation>它的“{name}”未出现在训练行中，因此按新的组来决策。</translation>
  </message>
  <message>
   <source>Further notices that are not shown: {count:,}.</source>
   <translation>另有 {count:,} 条提示未显示。</translation>
  </message>
  <message>
   <source>{file} holds a model alone, not a project. It can score new cases, with “tricover score” or in Python. For anything else, open the project that it was exported from.</source>
   <translation>{file} 只含模型，不是项目。它可以通过“tricover score”或在 Python 中判定新样本。其他操作请打开导出它的项目。</translation>
  </message>
  <message>
   <source>{file} cannot be read: {reason}.</source>
   <translation>无法读取 {file}：{reason}。</translation>
  </message>
  <message>
   <source>{file} was saved by a newer TriCover (format version {version}). Update TriCover to open it.</source>
   <translation>{file} 由较新的 TriCover 保存（格式版本 {version}）。请更新 TriCover 后再打开。</translation>
  </message>
  <message>
   <source>{file} is damaged, or is not a TriCover project.</source>
   <translation>{file} 已损坏，或不是 TriCover 项目。</translation>
  </message>
  <message>
   <source>This file holds only the model of {method}.</source>
   <translation>此文件只含 {method} 的模型。</translation>
  </message>
  <message>
   <source>The project has no previous model, since none has been replaced yet.</source>
   <translation>项目还没有替换过模型，因此没有上一个模型。</translation>
  </message>
  <message>
   <source>The model file holds the attribute values and the target of every training row, since new cases are compared with them. Of a text, it holds only numbers and the hashes of recurring words. An identifier that recurs, such as a customer's number, is an attribute. It holds no other identifiers or ignored columns, except any that the losses or overrides read. If past decisions hid some outcomes, it holds those rows and today's decisions too.</source>
   <translation>模型文件包含每个训练行的属性值和目标，因为新样本要与它们比较。对于文本，它只保存数值和重复出现的词语的哈希值。重复出现的标识符（如客户编号）属于属性。除损失或强制规则读取的列之外，它不包含其他标识符或被忽略的列。如果过去的决策掩盖了部分结果，它还包含那些行和现行决策。</translation>
  </message>
  <message>
   <source>This project is from TriCover 1.0. Its decisions are as they were saved, but new cases and reasons come from today's ctk-plus, fitted again on the same rows.</source>
   <translation>此项目来自 TriCover 1.0。已有的决策保持不变，但新样本和理由来自在相同数据行上重新拟合的新版 ctk-plus。</translation>
  </message>
  <message>
   <source>{path} holds scored files or outcomes, which would be lost. Move it away, or choose another name or folder.</source>
   <translation>{path} 中含有已评分文件或实际结果，覆盖后将会丢失。请将其移走，或另选名称或文件夹。</translation>
  </message>
  <message>
   <source>{path} holds reviews, which would be lost. Move it away, or choose another name or folder.</source>
   <translation>{path} 中含有复核记录，覆盖后将会丢失。请将其移走，或另选名称或文件夹。</translation>
  </message>
  <message>
   <source>{path} is a project, so an exported model will not replace it. Choose another name.</source>
   <translation>{path} 是项目，不会被导出的模型替换。请换一个名称。</translation>
  </message>
  <message>
   <source>{problem} It may hold someone's work, so it will not be overwritten. Move it away, or choose another name or folder.</source>
   <translation>{problem} 其中可能含有他人的工作，因此不会被覆盖。请将其移走，或另选名称或文件夹。</translation>
  </message>
  <message>
   <source>{file} is the file that the project has already. Nothing was changed.</source>
   <translation>{file} 就是项目已有的文件。未作任何更改。</translation>
  </message>
  <message>
   <source>{file} lacks columns that the project has: {names}. Add them, or ignore them in the project first. Nothing was changed.</source>
   <translation>{file} 缺少项目中的列：{names}。请补上这些列，或先在项目中忽略它们。未作任何更改。</translation>
  </message>
  <message>
   <source>“{cell}” is not a type. Put quotation marks around a name with spaces.</source>
   <translation>“{cell}”不是类型。请给含空格的名称加上引号。</translation>
  </message>
  <message>
   <source>It has {count:,} values for {expected:,} attributes. Put quotation marks around a value with spaces.</source>
   <translation>该行有 {count:,} 个值，而属性有 {expected:,} 个。请给含空格的值加上引号。</translation>
  </message>
  <message>
   <source>Cannot read line {line} of {file} as ARFF. {problem}</source>
   <translation>无法按 ARFF 格式读取 {file} 的第 {line} 行。{problem}</translation>
  </message>
  <message>
   <source>“{cell}” is not among the declared values of “{name}”.</source>
   <translation>“{cell}”不在“{name}”已声明的取值中。</translation>
  </message>
  <message>
   <source>Each line above @data must hold @attribute, a name and a type.</source>
   <translation>@data 之前的每一行都必须包含 @attribute、名称和类型。</translation>
  </message>
  <message>
   <source>A brace is not closed. Put quotation marks around a value with a percent sign.</source>
   <translation>花括号没有闭合。请给含百分号的值加上引号。</translation>
  </message>
  <message>
   <source>A sparse row must hold pairs of an index from 0 to {last} and a value.</source>
   <translation>稀疏行必须由成对的索引（0 到 {last}）和值组成。</translation>
  </message>
  <message>
   <source>{file} has row weights, such as {weight} on line {line}, and TriCover counts every row once. Remove the weights, or repeat each row as often as its weight.</source>
   <translation>{file} 含有行权重，例如第 {line} 行的 {weight}，而 TriCover 对每行只计一次。请删除权重，或按权重重复各行。</translation>
  </message>
  <message>
   <source>“{name}” is declared numeric, but holds “{cell}”.</source>
   <translation>“{name}”声明为数值型，却含有“{cell}”。</translation>
  </message>
  <message>
   <source>The quotation marks between lines {first} and {last} of {file} do not pair up.</source>
   <translation>{file} 第 {first} 行至第 {last} 行之间的引号不成对。</translation>
  </message>
  <message>
   <source>The typed case</source>
   <translation>手动输入的样本</translation>
  </message>
  <message>
   <source>Reading {file}</source>
   <translation>正在读取 {file}</translation>
  </message>
  <message>
   <source>In “{name}”, read {cells} as in training, since only a full stop differs.</source>
   <translation>“{name}”中的 {cells} 与训练数据仅差一个句点，已按训练数据读取。</translation>
  </message>
  <message>
   <source>Read the percentages in “{name}” as fractions, as in training.</source>
   <translation>已按训练数据的方式，将“{name}”中的百分数读作小数。</translation>
  </message>
  <message>
   <source>Training gave “{name}” in percent. Check that 45% is not 0.45 here.</source>
   <translation>训练数据中“{name}”以百分数表示。请检查此处是否把 45% 写成了 0.45。</translation>
  </message>
  <message>
   <source>“{cell}” in “{name}” on line {line} of {file} can be read in two ways. Set the decimal mark.</source>
   <translation>{file} 中“{name}”第 {line} 行的“{cell}”有两种读法。请设置小数点符号。</translation>
  </message>
  <message>
   <source>Encoding: {encoding}. Separator: {separator}. Decimal mark: “{decimal}”.</source>
   <translation>编码：{encoding}。分隔符：{separator}。小数点符号：“{decimal}”。</translation>
  </message>
  <message>
   <source>{low:g} to {high:g}, mean {mean:g}</source>
   <translation>{low:g} 至 {high:g}，均值 {mean:g}</translation>
  </message>
  <message>
   <source>Rows: {rows:,}. Columns: {columns:,}.</source>
   <translation>行数：{rows:,}。列数：{columns:,}。</translation>
  </message>
  <message>
   <source>Sheet: “{sheet}”.</source>
   <translation>工作表：“{sheet}”。</translation>
  </message>
  <message>
   <source>tab</source>
   <translation>制表符</translation>
  </message>
  <message>
   <source>blanks</source>
   <translation>空白</translation>
  </message>
  <message>
   <source>number</source>
   <translation>数值型</translation>
  </message>
  <message>
   <source>category</source>
   <translation>分类型</translation>
  </message>
  <message>
   <source>text</source>
   <translation>文本</translation>
  </message>
  <message>
   <source>Header: line {line}.</source>
   <translation>表头：第 {line} 行。</translation>
  </message>
  <message>
   <source>Header: none.</source>
   <translation>表头：无。</translation>
  </message>
  <message>
   <source>Column</source>
   <translation>列</translation>
  </message>
  <message>
   <source>Kind</source>
   <translation>类型</translation>
  </message>
  <message>
   <source>Missing</source>
   <translation>缺失值</translation>
  </message>
  <message>
   <source>Values</source>
   <translation>取值</translation>
  </message>
  <message>
   <source>The separator cannot be {mark}. Use one character, such as a comma.</source>
   <translation>分隔符不能是 {mark}。请使用单个字符，例如逗号。</translation>
  </message>
  <message>
   <source>Read “{cell}” in “{name}” on line {line} as {value}. If wrong, set the decimal mark.</source>
   <translation>已将“{name}”第 {line} 行的“{cell}”读作 {value}。如果有误，请设置小数点符号。</translation>
  </message>
  <message>
   <source>Cells were also merged or read as missing in {names}.</source>
   <translation>{names} 中也有单元格被合并或读作缺失。</translation>
  </message>
  <message>
   <source>{file} needs the library pyarrow. Run this in a terminal, then start TriCover again: {command}</source>
   <translation>{file} 需要 pyarrow 库。请在终端中运行以下命令，然后重新启动 TriCover：{command}</translation>
  </message>
  <message>
   <source>{file} needs the library pyarrow, which has no build for Windows on ARM. Save the table as CSV, or run TriCover with Python for x64.</source>
   <translation>{file} 需要 pyarrow 库，但它没有适用于 ARM 版 Windows 的版本。请将表格另存为 CSV，或使用 x64 版 Python 运行 TriCover。</translation>
  </message>
  <message>
   <source>{file} is damaged or locked ({reason}). Save it again as CSV.</source>
   <translation>{file} 已损坏或已加密（{reason}）。请重新另存为 CSV。</translation>
  </message>
  <message>
   <source>The input</source>
   <translation>输入数据</translation>
  </message>
  <message>
   <source>Skipped the columns with no name and no values: {places}.</source>
   <translation>已跳过既无名称也无数据的列：{places}。</translation>
  </message>
  <message>
   <source>Replaced empty or repeated column names with {names}.</source>
   <translation>已将空白或重复的列名替换为 {names}。</translation>
  </message>
  <message>
   <source>Skipped blank {lines}.</source>
   <translation>已跳过空行：{lines}。</translation>
  </message>
  <message>
   <source>Skipped {lines} as comment, starting with “{text}”.</source>
   <translation>已将以“{text}”开头的{lines}作为注释跳过。</translation>
  </message>
  <message>
   <source>Skipped the repeated header on {lines}.</source>
   <translation>已跳过{lines}的重复表头。</translation>
  </message>
  <message>
   <source>There are too few cells on {lines}, so the last columns count as missing there. Check that no cell was left out further left.</source>
   <translation>{lines}的单元格不足，末尾几列按缺失值处理。请检查左侧是否漏了单元格。</translation>
  </message>
  <message>
   <source>A cell in quotation marks runs on past the end of {lines}.</source>
   <translation>有带引号的单元格延续到了{lines}的行尾之后。</translation>
  </message>
  <message>
   <source>Skipped {lines} above the table: “{text}”. To start elsewhere, set the header row.</source>
   <translation>已跳过表格上方的{lines}：“{text}”。如需从别处开始，请设置表头行。</translation>
  </message>
  <message>
   <source>Line {line} of {file} holds no column names. Set another header row, or 0 for none.</source>
   <translation>{file} 的第 {line} 行没有列名。请另设表头行，无表头则设为 0。</translation>
  </message>
  <message>
   <source>Skipped line 1, which only names the separator.</source>
   <translation>已跳过第 1 行，该行仅用于指明分隔符。</translation>
  </message>
  <message>
   <source>{file} is empty, or starts with thousands of blank lines.</source>
   <translation>{file} 为空，或以数千个空行开头。</translation>
  </message>
  <message>
   <source>The header has one name too few, so the first column is taken to label the rows.</source>
   <translation>表头少一个列名，因此将第一列视为行标签。</translation>
  </message>
  <message>
   <source>Skipped line {line}, which holds units or labels: “{text}”.</source>
   <translation>已跳过第 {line} 行，其内容是单位或说明：“{text}”。</translation>
  </message>
  <message>
   <source>Found no header. If line {line} is one, set the header row.</source>
   <translation>未找到表头。如果第 {line} 行是表头，请设置表头行。</translation>
  </message>
  <message>
   <source>Took line {line} for the header. If it is data, set the header row to 0.</source>
   <translation>已将第 {line} 行作为表头。如果它是数据，请将表头行设为 0。</translation>
  </message>
  <message>
   <source>there is no row for {labels}, only for {actions}</source>
   <translation>缺少 {labels} 的行，只有 {actions} 的行</translation>
  </message>
  <message>
   <source>it has no loss for “{label}”</source>
   <translation>缺少“{label}”的损失</translation>
  </message>
  <message>
   <source>“{cell}” is not a number</source>
   <translation>“{cell}”不是数值</translation>
  </message>
  <message>
   <source>“{cell}” may have a thousands mark. Write it with none, or with four decimals</source>
   <translation>“{cell}”可能含千位分隔符。请去掉千位分隔符，或写成四位小数</translation>
  </message>
  <message>
   <source>“{cell}” is beyond 1e15. Use a larger unit</source>
   <translation>“{cell}”超过 1e15。请使用更大的单位</translation>
  </message>
  <message>
   <source>it must name 2 to {most} classes, each once, not {labels}</source>
   <translation>必须列出 2 至 {most} 个互不重复的类别，而不是 {labels}</translation>
  </message>
  <message>
   <source>Line {line} of the loss file {file}: {problem}.</source>
   <translation>损失文件 {file} 的第 {line} 行：{problem}。</translation>
  </message>
  <message>
   <source>{file} is too large to be a loss file. Check that it is the right one.</source>
   <translation>{file} 过大，不像是损失文件。请检查是否选对了文件。</translation>
  </message>
  <message>
   <source>{file} starts with “{text}”, so its rows are the true classes.</source>
   <translation>{file} 以“{text}”开头，因此各行按真实类别读取。</translation>
  </message>
  <message>
   <source>The loss file {file} holds no table. Start it like “decide,good,bad”.</source>
   <translation>损失文件 {file} 中没有表格。请以“decide,good,bad”这样的表头开始。</translation>
  </message>
  <message>
   <source>it has more losses than classes. Put a cell that holds a comma in quotation marks</source>
   <translation>损失的个数多于类别数。含逗号的单元格请加引号</translation>
  </message>
  <message>
   <source>an action has no name, or “{label}” has a second row</source>
   <translation>有行动没有名称，或“{label}”的行重复出现</translation>
  </message>
  <message>
   <source>lines {lines} and {count:,} more</source>
   <translation>第 {lines} 行及另外 {count:,} 行</translation>
  </message>
  <message>
   <source>line {line}</source>
   <translation>第 {line} 行</translation>
  </message>
  <message>
   <source>lines {lines}</source>
   <translation>第 {lines} 行</translation>
  </message>
  <message>
   <source>Read “{name}” as a category, since its commas seem to list choices.</source>
   <translation>“{name}”中的逗号像是在列举选项，因此读作分类。</translation>
  </message>
  <message>
   <source>A quotation mark on line {line} of {file} is never closed. Close it or remove it.</source>
   <translation>{file} 第 {line} 行有未闭合的引号。请将其补全或删除。</translation>
  </message>
  <message>
   <source>Line {line} of {file} has an extra cell, “{cell}”, after column {columns:,}. Remove it, put quotation marks around a cell that holds the separator, or set the separator or the header row.</source>
   <translation>{file} 第 {line} 行在第 {columns:,} 列之后多出单元格“{cell}”。请将其删除，或给含分隔符的单元格加上引号，或设置分隔符或表头行。</translation>
  </message>
  <message>
   <source>“{name}” holds {value}, far from the rest. If it means missing, set it as a missing code.</source>
   <translation>“{name}”中的 {value} 与其余数值相差很远。如果它表示缺失，请将其设为缺失代码。</translation>
  </message>
  <message>
   <source>Line {line} of {file} is not {encoding} text. Set the encoding, or save the file as UTF-8.</source>
   <translation>{file} 的第 {line} 行不是 {encoding} 文本。请设置编码，或将文件另存为 UTF-8。</translation>
  </message>
  <message>
   <source>More notices about labelled codes are not listed: {count:,}.</source>
   <translation>另有 {count:,} 条关于带标签代码的提示未列出。</translation>
  </message>
  <message>
   <source>Read the sheet “{name}” out of {names}. Set the sheet for another.</source>
   <translation>已读取 {names} 中的工作表“{name}”。如需读取其他工作表，请另行设置。</translation>
  </message>
  <message>
   <source>Read the text as {encoding}. If letters look wrong, set the encoding.</source>
   <translation>已按 {encoding} 读取文本。如有乱码，请设置编码。</translation>
  </message>
  <message>
   <source>There is no file {path}. Check its name and folder.</source>
   <translation>文件 {path} 不存在。请检查文件名和所在文件夹。</translation>
  </message>
  <message>
   <source>{file} is damaged or cut short. Copy or pack it again.</source>
   <translation>{file} 已损坏或不完整。请重新复制或压缩。</translation>
  </message>
  <message>
   <source>{path} cannot be read: {reason}. Choose another file.</source>
   <translation>无法读取 {path}：{reason}。请选择其他文件。</translation>
  </message>
  <message>
   <source>{file} does not fit in memory. Use a sample of its rows.</source>
   <translation>内存容纳不下 {file}。请抽取部分行。</translation>
  </message>
  <message>
   <source>Line {line} of {file} repeats the header with the columns in another order. Give both parts of the file the same order.</source>
   <translation>{file} 第 {line} 行重复了表头，但列的顺序不同。请统一文件前后两部分的列顺序。</translation>
  </message>
  <message>
   <source>{file} is not text in a known encoding. Set the encoding, or save it as UTF-8 CSV.</source>
   <translation>{file} 不是已知编码的文本。请设置编码，或另存为 UTF-8 CSV。</translation>
  </message>
  <message>
   <source>There is no encoding “{encoding}”. Try utf-8, utf-16, cp1252 or gb18030.</source>
   <translation>没有“{encoding}”这种编码。请尝试 utf-8、utf-16、cp1252 或 gb18030。</translation>
  </message>
  <message>
   <source>Skipped the totals on {lines}.</source>
   <translation>已跳过{lines}的合计。</translation>
  </message>
  <message>
   <source>Kept line {line}: it is labelled like a total, but does not add up.</source>
   <translation>已保留第 {line} 行：它标为合计，但数值对不上。</translation>
  </message>
  <message>
   <source>“{name}” holds numbers, so {cells} on {lines} will count as missing.</source>
   <translation>“{name}”是数值列，因此{lines}的 {cells} 将视为缺失。</translation>
  </message>
  <message>
   <source>In “{name}”, read {cells} on {lines} as the limit itself, without &lt; or &gt;.</source>
   <translation>已将“{name}”中{lines}的 {cells} 读作界限值本身，不含 &lt; 或 &gt;。</translation>
  </message>
  <message>
   <source>“{name}” mixes the units {signs}, which are not converted.</source>
   <translation>“{name}”混用了单位 {signs}，未作换算。</translation>
  </message>
  <message>
   <source>“{name}” mixes decimal points and decimal commas. Check {cells} on {lines}.</source>
   <translation>“{name}”混用了小数点和小数逗号。请检查{lines}的 {cells}。</translation>
  </message>
  <message>
   <source>In “{name}”, merged {cells} on {lines} with other spellings. Keep letter case to part them.</source>
   <translation>已将“{name}”中{lines}的 {cells} 与其他写法合并。如需分开，请选择区分大小写。</translation>
  </message>
  <message>
   <source>Read “{name}” as numbers in the unit “{sign}”.</source>
   <translation>已将“{name}”读作以“{sign}”为单位的数值。</translation>
  </message>
  <message>
   <source>In “{name}”, {cells} on {lines} is kept apart from “{other}” only by a full stop.</source>
   <translation>“{name}”中{lines}的 {cells} 与“{other}”仅差一个句点，未合并。</translation>
  </message>
  <message>
   <source>Left out {names}, whose cells hold lists or binary data.</source>
   <translation>已略去 {names}，其单元格中是列表或二进制数据。</translation>
  </message>
  <message>
   <source>{file} has no column of numbers or text. Lists or binary data fill {names}.</source>
   <translation>{file} 没有数值列或文本列。{names} 中都是列表或二进制数据。</translation>
  </message>
  <message>
   <source>{path} is not a file. Choose a CSV or .xlsx file.</source>
   <translation>{path} 不是文件。请选择 CSV 或 .xlsx 文件。</translation>
  </message>
  <message>
   <source>{file} must hold one table, but holds: {names}. Unpack the one to read.</source>
   <translation>{file} 必须只含一个表格，但其中有：{names}。请解压要读取的文件。</translation>
  </message>
  <message>
   <source>Each case in a list must be a dict of column names and values, but case {number:,} is of type {kind}.</source>
   <translation>列表中的每个样本都必须是由列名和值组成的字典，但第 {number:,} 个样本的类型是 {kind}。</translation>
  </message>
  <message>
   <source>The columns must have the same length, but “{first}” has {rows:,} values and “{other}” has {count:,}.</source>
   <translation>各列的长度必须相同，但“{first}”有 {rows:,} 个值，“{other}”有 {count:,} 个。</translation>
  </message>
  <message>
   <source>“{name}” holds a value of type {kind}. Give one number, text or date for each case.</source>
   <translation>“{name}”含有类型为 {kind} 的值。请为每个样本提供一个数值、文本或日期。</translation>
  </message>
  <message>
   <source>The text {text} is not valid Unicode.</source>
   <translation>文本 {text} 不是有效的 Unicode。</translation>
  </message>
  <message>
   <source>In “{name}”, read the labelled codes {codes} as missing.</source>
   <translation>在“{name}”中，已将带标签的代码 {codes} 读作缺失。</translation>
  </message>
  <message>
   <source>In “{name}”, read the labelled codes {codes} as numbers. If one means missing, set it as a missing code.</source>
   <translation>在“{name}”中，已将带标签的代码 {codes} 读作数值。如果其中某个表示缺失，请将其设为缺失代码。</translation>
  </message>
  <message>
   <source>{file} has no sheet “{name}”. Choose from {names}.</source>
   <translation>{file} 中没有工作表“{name}”。请从 {names} 中选择。</translation>
  </message>
  <message>
   <source>The sheet “{name}” of {file} has values as far as row {row:,} and column {column}, which is over the limit of {limit:,} cells. Delete any stray value outside the table, or save the table as CSV.</source>
   <translation>{file} 的工作表“{name}”中的值延伸到第 {row:,} 行和 {column} 列，超过了 {limit:,} 个单元格的上限。请删除表格之外的零散值，或将表格另存为 CSV。</translation>
  </message>
  <message>
   <source>{file} has formulas with no results. Open it in a spreadsheet and save it.</source>
   <translation>{file} 中的公式没有计算结果。请用电子表格软件打开并保存。</translation>
  </message>
  <message>
   <source>Removed rows</source>
   <translation>移除的行</translation>
  </message>
  <message>
   <source>Kept rows</source>
   <translation>保留的行</translation>
  </message>
  <message>
   <source>Notices that quote cells of {names} are left out here. The window and “tricover inspect” show them.</source>
   <translation>引用了{names}单元格内容的提示在此省略。可在窗口中或用“tricover inspect”查看。</translation>
  </message>
  <message>
   <source>Qt cannot be loaded, so the report has no plots and no PDF is written: {reason}</source>
   <translation>无法加载 Qt，因此报告不含图表，也不会写出 PDF：{reason}</translation>
  </message>
  <message>
   <source>A report's name must end in .html, .pdf or .xlsx, unlike {file}.</source>
   <translation>报告的文件名须以 .html、.pdf 或 .xlsx 结尾，{file} 不符合要求。</translation>
  </message>
  <message>
   <source>The report's format can be html, pdf or xlsx, not “{name}”.</source>
   <translation>报告格式只能是 html、pdf 或 xlsx，不能是“{name}”。</translation>
  </message>
  <message>
   <source>Health of {file}</source>
   <translation>{file} 的健康状况</translation>
  </message>
  <message>
   <source>Can the decisions be trusted?</source>
   <translation>这些决策可信吗？</translation>
  </message>
  <message>
   <source>The losses that decided it</source>
   <translation>作出这些决策所用的损失</translation>
  </message>
  <message>
   <source>en</source>
   <translation>zh-CN</translation>
  </message>
  <message>
   <source>Contents</source>
   <translation>目录</translation>
  </message>
  <message>
   <source>{figure}, for an average case</source>
   <translation>{figure}（按平均样本）</translation>
  </message>
  <message>
   <source>The costliest mistakes of {method}: {shown} of {count:,}. Rows are counted from 1, without the header.</source>
   <translation>{method} 代价最高的错误：共 {count:,} 个，列出 {shown} 个。行号从 1 起算，不含表头。</translation>
  </message>
  <message>
   <source>The costliest mistakes</source>
   <translation>代价最高的错误</translation>
  </message>
  <message>
   <source>Truth</source>
   <translation>真实值</translation>
  </message>
  <message>
   <source>Decision</source>
   <translation>决策</translation>
  </message>
  <message>
   <source>Cases</source>
   <translation>样本</translation>
  </message>
  <message>
   <source>{method} made no mistake on the held-out cases.</source>
   <translation>{method} 在留出样本上没有出错。</translation>
  </message>
  <message>
   <source>Cost of these mistakes</source>
   <translation>这些错误的代价</translation>
  </message>
  <message>
   <source>The costliest kinds of mistake</source>
   <translation>代价最高的错误类型</translation>
  </message>
  <message>
   <source>{file} cannot be written in the {suffix} format. End its name in one of these: {suffixes}.</source>
   <translation>{file} 无法写成 {suffix} 格式。文件名请以下列之一结尾：{suffixes}。</translation>
  </message>
  <message>
   <source>{path} looks like the name of a file, but a study is written to a folder. Name a folder.</source>
   <translation>{path} 看起来是文件名，但研究要写入文件夹。请指定一个文件夹。</translation>
  </message>
  <message>
   <source>Method</source>
   <translation>方法</translation>
  </message>
  <message>
   <source>Boundary cases</source>
   <translation>边界样本</translation>
  </message>
  <message>
   <source>High-cost errors</source>
   <translation>高代价误分类数</translation>
  </message>
  <message>
   <source>Error rate</source>
   <translation>错误率</translation>
  </message>
  <message>
   <source>As in the paper: only the cases that the covers leave undecided.</source>
   <translation>与论文一致：只统计覆盖未能判定的样本。</translation>
  </message>
  <message>
   <source>These rows are those of {file} and of the files that updates added, which the notices name. No single file holds them, so keep the project. To repeat the study, open it and press Run. Its settings are:</source>
   <translation>这些行来自 {file} 以及历次更新加入的文件，其名称见提示。没有哪个文件单独包含全部行，因此请保留项目。要重复这项研究，请打开项目并点击“运行”。其设置如下：</translation>
  </message>
  <message>
   <source>Data file: {file}</source>
   <translation>数据文件：{file}</translation>
  </message>
  <message>
   <source>SHA-256 of the file: {checksum}</source>
   <translation>文件的 SHA-256：{checksum}</translation>
  </message>
  <message>
   <source>Seed: {seed}</source>
   <translation>随机种子：{seed}</translation>
  </message>
  <message>
   <source>TriCover version: {version}</source>
   <translation>TriCover 版本：{version}</translation>
  </message>
  <message>
   <source>Save these settings as settings.toml. Whatever they leave out is at its default.</source>
   <translation>将以下设置保存为 settings.toml。未列出的项均取默认值。</translation>
  </message>
  <message>
   <source>Then run:</source>
   <translation>然后运行：</translation>
  </message>
  <message>
   <source>The rest of this report uses settings that were changed after these runs.</source>
   <translation>本报告其余部分所用的设置在这些运行之后已更改。</translation>
  </message>
  <message>
   <source>{file} cannot be written in the {suffix} format, which is only for the method “scorecard”. Choose that method, or end the name in .tricover.</source>
   <translation>{file} 不能写成 {suffix} 格式，该格式仅适用于方法“scorecard”。请选择该方法，或让文件名以 .tricover 结尾。</translation>
  </message>
  <message>
   <source>The decisions depend on “{name}”, which is of a kind that SQL cannot read, such as free text. Ignore that column, and run the study again.</source>
   <translation>决策取决于“{name}”，而 SQL 无法读取这类列（如自由文本）。请忽略该列并重新运行研究。</translation>
  </message>
  <message>
   <source>The SQL query cannot read the dates in “{name}”. Write them like 2024-01-31 in the training file, or ignore that column, and run the study again.</source>
   <translation>SQL 查询无法读取“{name}”中的日期。请在训练文件中写成 2024-01-31 的形式，或忽略该列，然后重新运行研究。</translation>
  </message>
  <message>
   <source>An override compares “{name}” with a time in a time zone, which the SQL query cannot do. Write the time without its zone.</source>
   <translation>有一条强制规则将“{name}”与带时区的时间比较，SQL 查询无法做到。请写不带时区的时间。</translation>
  </message>
  <message>
   <source>Which cases keep their past decision depends on “{name}”, so the SQL query would have to list the training rows' groups. Give that column a weight of 0, and run the study again.</source>
   <translation>哪些样本沿用以往决策取决于“{name}”，因此 SQL 查询将不得不列出训练行的分组。请将该列的权重设为 0，然后重新运行研究。</translation>
  </message>
  <message>
   <source>The query decides each row of the table “{table}”. It gives its results first, then the row's number ({row}), and then the row's own columns.</source>
   <translation>此查询为表“{table}”的每一行作出决策。它先给出结果，再给出行号（{row}），最后是该行原有的列。</translation>
  </message>
  <message>
   <source>Numbers must be plain, and dates must be in digits, such as 2024-01-31. A row with any other number or date gets no decision, and “{column}” shows that cell.</source>
   <translation>数值必须不带格式，日期必须用数字书写，如 2024-01-31。含有其他形式数值或日期的行不会得到决策，“{column}”会显示该单元格。</translation>
  </message>
  <message>
   <source>The SQL query serves up to {limit} classes or actions. Export the points table.</source>
   <translation>SQL 查询最多支持 {limit} 个类别或行动。请导出分值表。</translation>
  </message>
  <message>
   <source>Each capacity acts as the study's cut-off, as in “tricover score --capacity-by threshold”.</source>
   <translation>每个容量都按研究得出的阈值执行，与“tricover score --capacity-by threshold”相同。</translation>
  </message>
  <message>
   <source>“{text}” holds a NUL character, which SQL cannot express.</source>
   <translation>“{text}”含有 NUL 字符，SQL 无法表示。</translation>
  </message>
  <message>
   <source>Decision study of {file}</source>
   <translation>{file} 的决策研究</translation>
  </message>
  <message>
   <source>Model {id}</source>
   <translation>模型 {id}</translation>
  </message>
  <message>
   <source>Recommendation</source>
   <translation>推荐</translation>
  </message>
  <message>
   <source>Assumptions</source>
   <translation>假设</translation>
  </message>
  <message>
   <source>What drives the estimates</source>
   <translation>影响估计的因素</translation>
  </message>
  <message>
   <source>Data quality</source>
   <translation>数据质量</translation>
  </message>
  <message>
   <source>Results by group</source>
   <translation>分组结果</translation>
  </message>
  <message>
   <source>Model identity</source>
   <translation>模型标识</translation>
  </message>
  <message>
   <source>The evidence</source>
   <translation>依据</translation>
  </message>
  <message>
   <source>Losses</source>
   <translation>损失</translation>
  </message>
  <message>
   <source>The scorecard</source>
   <translation>评分卡</translation>
  </message>
  <message>
   <source>Runs compared</source>
   <translation>运行比较</translation>
  </message>
  <message>
   <source>How to repeat this study</source>
   <translation>如何复现本研究</translation>
  </message>
  <message>
   <source>What each method does</source>
   <translation>各方法简介</translation>
  </message>
  <message>
   <source>Appendix: plots</source>
   <translation>附录：图表</translation>
  </message>
  <message>
   <source>Texts in {names} are too long for Excel, and are cut. decisions.csv has them whole.</source>
   <translation>{names} 中的文本超出 Excel 的长度上限，已被截断。完整内容见 decisions.csv。</translation>
  </message>
  <message>
   <source>The decisions have more rows than Excel can hold. They are in decisions.csv.</source>
   <translation>决策的行数超出 Excel 的容量，已保存在 decisions.csv 中。</translation>
  </message>
  <message>
   <source>[Cut from {count:,} characters] </source>
   <translation>[已截断，原有 {count:,} 个字符] </translation>
  </message>
  <message>
   <source>The table is too large for Excel. Export it as CSV.</source>
   <translation>表格过大，Excel 无法容纳。请导出为 CSV。</translation>
  </message>
  <message>
   <source>A text in {names} is too long for a cell of Excel. Export it as CSV.</source>
   <translation>{names} 中有文本超出 Excel 单元格的长度上限。请导出为 CSV。</translation>
  </message>
  <message>
   <source>{file} lacks columns that the model needs: {names}.</source>
   <translation>{file} 缺少模型所需的列：{names}。</translation>
  </message>
  <message>
   <source>The capacity for “{action}” is limited, and this case did not qualify for it.</source>
   <translation>“{action}”的容量有限，该样本未能入选。</translation>
  </message>
  <message>
   <source>Its values lie far from those of all past cases, so a person should decide.</source>
   <translation>它的取值远离所有以往样本，因此应由人工决定。</translation>
  </message>
  <message>
   <source>Cases like this one got “{action}” in the past, which hid their outcomes, so it keeps that action.</source>
   <translation>相似样本过去得到的是“{action}”，这掩盖了它们的结果，因此它保持该行动。</translation>
  </message>
  <message>
   <source>The prediction rests on all of its values together, and no single one is named.</source>
   <translation>预测值由它的全部取值共同决定，不单独列出某一项。</translation>
  </message>
  <message>
   <source>The method is a baseline, which does not look at the case's values.</source>
   <translation>该方法是基线，不考虑样本的取值。</translation>
  </message>
  <message>
   <source>The amount at stake decided it: {values}. At the usual stakes it would get “{action}”.</source>
   <translation>由涉及的金额决定：{values}。若为通常的金额，它会得到“{action}”。</translation>
  </message>
  <message>
   <source>The capacity for review by a person is limited, and this case did not qualify for it.</source>
   <translation>人工复核的容量有限，该样本未能入选。</translation>
  </message>
  <message>
   <source>Past decisions hid the outcomes of cases like this one, so a person should decide.</source>
   <translation>过去的决策掩盖了相似样本的结果，因此应由人工决定。</translation>
  </message>
  <message>
   <source>On all of its values together, no action is expected to do better than “{action}”.</source>
   <translation>综合它的全部取值，预计没有哪个行动优于“{action}”。</translation>
  </message>
  <message>
   <source>An override rule decided it: {values}.</source>
   <translation>由强制规则决定：{values}。</translation>
  </message>
  <message>
   <source>{value}, not {limit}</source>
   <translation>{value}，而不是 {limit}</translation>
  </message>
  <message>
   <source>It lies in the boundary between the classes, so a person should decide.</source>
   <translation>它位于类别之间的边界域，因此应由人工决定。</translation>
  </message>
  <message>
   <source>Its values together point to a class that calls for “{action}”.</source>
   <translation>它的全部取值共同指向一个应采取“{action}”的类别。</translation>
  </message>
  <message>
   <source>Its estimated chance of “{name}” is {chance}, at which no action is expected to do better than “{action}”.</source>
   <translation>它属于“{name}”的估计概率为 {chance}，此时预计没有哪个行动优于“{action}”。</translation>
  </message>
  <message>
   <source>An override rule gives “{action}” to every case that no earlier rule decides.</source>
   <translation>一条强制规则对前面的规则未决定的所有样本都给出“{action}”。</translation>
  </message>
  <message>
   <source>{value}, which is below {limit}</source>
   <translation>{value}，低于 {limit}</translation>
  </message>
  <message>
   <source>{value}, which is at most {limit}</source>
   <translation>{value}，不高于 {limit}</translation>
  </message>
  <message>
   <source>{value}, which is above {limit}</source>
   <translation>{value}，高于 {limit}</translation>
  </message>
  <message>
   <source>{value}, which is at least {limit}</source>
   <translation>{value}，不低于 {limit}</translation>
  </message>
  <message>
   <source>(missing)</source>
   <translation>（缺失）</translation>
  </message>
  <message>
   <source>{value}, which is before {limit}</source>
   <translation>{value}，早于 {limit}</translation>
  </message>
  <message>
   <source>{value}, which is no later than {limit}</source>
   <translation>{value}，不晚于 {limit}</translation>
  </message>
  <message>
   <source>{value}, which is after {limit}</source>
   <translation>{value}，晚于 {limit}</translation>
  </message>
  <message>
   <source>{value}, which is no earlier than {limit}</source>
   <translation>{value}，不早于 {limit}</translation>
  </message>
  <message>
   <source>{name} is estimated from the case's other values</source>
   <translation>{name} 由该样本的其他取值估计得出</translation>
  </message>
  <message>
   <source>There is no column “{name}”, so every case is decided as one with a new “{name}”.</source>
   <translation>没有“{name}”列，因此每个样本都按新的“{name}”来决策。</translation>
  </message>
  <message>
   <source>“{name}” holds no readable date, so it counts as missing. Write dates like 2024-01-31.</source>
   <translation>“{name}”中没有可读取的日期，因此按缺失值处理。请按 2024-01-31 的格式书写日期。</translation>
  </message>
  <message>
   <source>“{name}” holds no level that training saw, such as {levels}.</source>
   <translation>“{name}”不含训练时出现过的任何取值（如 {levels}）。</translation>
  </message>
  <message>
   <source>{file} has no column “{name}” with the outcomes.</source>
   <translation>{file} 中没有记录实际结果的列“{name}”。</translation>
  </message>
  <message>
   <source>No “{name}” in {file} is one of the scored file's.</source>
   <translation>{file} 中的“{name}”没有一个出现在已判定的文件中。</translation>
  </message>
  <message>
   <source>{file} has no outcome or review for any case of the scored file.</source>
   <translation>{file} 中没有已判定文件里任何样本的结果或复核。</translation>
  </message>
  <message>
   <source>{file} and the scored file share no column that tells the cases apart, such as an identifier.</source>
   <translation>{file} 与已判定的文件没有可区分各样本的共同列，例如编号。</translation>
  </message>
  <message>
   <source>{file} gives “{name}” {key} two different outcomes.</source>
   <translation>{file} 为“{name}” {key} 给出了两个不同的结果。</translation>
  </message>
  <message>
   <source>{file} gives “{name}” {key} two different reviewer's actions.</source>
   <translation>{file} 为“{name}” {key} 给出了两个不同的复核行动。</translation>
  </message>
  <message>
   <source>{value}, which lowers the chance of “{name}”.</source>
   <translation>{value}，这降低了“{name}”的概率。</translation>
  </message>
  <message>
   <source>{value}, which raises the chance of “{name}”.</source>
   <translation>{value}，这提高了“{name}”的概率。</translation>
  </message>
  <message>
   <source>{value}, which speaks for “{action}” rather than “{alternative}”.</source>
   <translation>{value}，这支持“{action}”而非“{alternative}”。</translation>
  </message>
  <message>
   <source>prediction {change}</source>
   <translation>预测值 {change}</translation>
  </message>
  <message>
   <source>odds of {name} × {factor:.10g}</source>
   <translation>{name} 的几率 × {factor:.10g}</translation>
  </message>
  <message>
   <source>{value}, which raises the prediction by {amount}.</source>
   <translation>{value}，这使预测值提高 {amount}。</translation>
  </message>
  <message>
   <source>{value}, which lowers the prediction by {amount}.</source>
   <translation>{value}，这使预测值降低 {amount}。</translation>
  </message>
  <message>
   <source>Fitting today's ctk-plus to a project from TriCover 1.0</source>
   <translation>正在为 TriCover 1.0 的项目重新拟合当前的 ctk-plus</translation>
  </message>
  <message>
   <source>Another reviewer</source>
   <translation>另一位复核人</translation>
  </message>
  <message>
   <source>{name} decided “{decision}”.</source>
   <translation>{name}判为“{decision}”。</translation>
  </message>
  <message>
   <source>“{name}” in {file} holds {cells}, but a reviewer's action must be one of {actions}.</source>
   <translation>{file} 的“{name}”含有 {cells}，但复核人的行动必须是 {actions} 之一。</translation>
  </message>
  <message>
   <source>{problem} Those cases count as not reviewed.</source>
   <translation>{problem}这些样本视为未复核。</translation>
  </message>
  <message>
   <source>An override cannot compare its “{name}”, which therefore counts as blank there.</source>
   <translation>强制规则无法比较它的“{name}”，因此在该规则中按空白处理。</translation>
  </message>
  <message>
   <source>Its true class is not one of the study's, so it counts in no loss.</source>
   <translation>它的真实类别不在本研究的类别之中，因此不计入损失。</translation>
  </message>
  <message>
   <source>“{name}” is blank, which training hardly ever saw, so this is less certain.</source>
   <translation>“{name}”为空，训练数据中几乎没有这种情况，因此结果不那么确定。</translation>
  </message>
  <message>
   <source>“{name}” is negative, which training never saw.</source>
   <translation>“{name}”为负数，训练时未出现过负数。</translation>
  </message>
  <message>
   <source>“{name}” lies far beyond the range of the training rows.</source>
   <translation>“{name}”远超出训练行的范围。</translation>
  </message>
  <message>
   <source>It lies far from every training row.</source>
   <translation>它远离所有训练行。</translation>
  </message>
  <message>
   <source>A loss formula has no value for it, so that loss is the training median.</source>
   <translation>某个损失公式对它没有值，因此该损失取训练数据的中位数。</translation>
  </message>
  <message>
   <source>Past decisions hid the outcomes of cases like it, so it keeps their action.</source>
   <translation>过去的决策掩盖了相似样本的结果，因此它保持同样的行动。</translation>
  </message>
  <message>
   <source>Past decisions hid the outcomes of cases like it, so the estimate is not to be trusted.</source>
   <translation>过去的决策掩盖了相似样本的结果，因此估计不可信。</translation>
  </message>
  <message>
   <source>An override decided it.</source>
   <translation>由强制规则决定。</translation>
  </message>
  <message>
   <source>An override applies to it, but that action's capacity is used up.</source>
   <translation>有强制规则适用于它，但该行动的容量已用完。</translation>
  </message>
  <message>
   <source>“{name}” could not be read, so it counts as missing.</source>
   <translation>无法读取“{name}”，按缺失值处理。</translation>
  </message>
  <message>
   <source>It is decided as a case with a new “{name}”.</source>
   <translation>它按新的“{name}”来决策。</translation>
  </message>
  <message>
   <source>“{name}” has a level that training never saw.</source>
   <translation>“{name}”含有训练时未出现过的取值。</translation>
  </message>
  <message>
   <source>This study was run by an earlier TriCover, which had no “{method}”. Run it again.</source>
   <translation>此研究由较早版本的 TriCover 运行，当时还没有“{method}”。请重新运行。</translation>
  </message>
  <message>
   <source>{name} has {words}</source>
   <translation>{name} 含有 {words}</translation>
  </message>
  <message>
   <source>the wording of {name}</source>
   <translation>{name} 的措辞</translation>
  </message>
  <message>
   <source>{name} is {value}</source>
   <translation>{name} 为 {value}</translation>
  </message>
  <message>
   <source>{name} is {value} (lower than usual)</source>
   <translation>{name} 为 {value}（低于通常水平）</translation>
  </message>
  <message>
   <source>{name} is {value} (higher than usual)</source>
   <translation>{name} 为 {value}（高于通常水平）</translation>
  </message>
  <message>
   <source>{name} is missing</source>
   <translation>{name} 缺失</translation>
  </message>
  <message>
   <source>(unseen level)</source>
   <translation>（未见过的取值）</translation>
  </message>
  <message>
   <source>{name} has a value that no past case had</source>
   <translation>{name} 的取值在以往样本中从未出现</translation>
  </message>
  <message>
   <source>The setting “{name}” cannot be {value}: {reason}.</source>
   <translation>设置“{name}”不能为 {value}：{reason}。</translation>
  </message>
  <message>
   <source>it is too large</source>
   <translation>文件过大</translation>
  </message>
  <message>
   <source>The settings file {file} cannot be read: {reason}.</source>
   <translation>无法读取设置文件 {file}：{reason}。</translation>
  </message>
  <message>
   <source>all</source>
   <translation>全部</translation>
  </message>
  <message>
   <source>Role</source>
   <translation>角色</translation>
  </message>
  <message>
   <source>Whether the models use the column; auto leaves out names and identifiers.</source>
   <translation>模型是否使用此列；auto 会排除名称和标识符。</translation>
  </message>
  <message>
   <source>What the column holds; auto keeps the kind that it was read as.</source>
   <translation>此列的内容类型；auto 沿用读取时的类型。</translation>
  </message>
  <message>
   <source>Scaling</source>
   <translation>缩放</translation>
  </message>
  <message>
   <source>Brings numbers in different units to comparable sizes.</source>
   <translation>将单位不同的数值变换到可比的尺度。</translation>
  </message>
  <message>
   <source>Category table</source>
   <translation>取值距离表</translation>
  </message>
  <message>
   <source>The distance between each two levels of a category.</source>
   <translation>分类型属性各取值两两之间的距离。</translation>
  </message>
  <message>
   <source>Order of levels</source>
   <translation>取值顺序</translation>
  </message>
  <message>
   <source>The order of the levels in an ordered, cyclic or custom category table.</source>
   <translation>有序、循环或自定义取值距离表中各取值的顺序。</translation>
  </message>
  <message>
   <source>Custom distances</source>
   <translation>自定义距离</translation>
  </message>
  <message>
   <source>A custom category table, with a row for each level.</source>
   <translation>自定义取值距离表，每个取值一行。</translation>
  </message>
  <message>
   <source>Weight</source>
   <translation>权重</translation>
  </message>
  <message>
   <source>Multiplies an attribute's part in the distance. 0 leaves it out.</source>
   <translation>属性在距离中所占部分的乘数。0 表示不参与计算。</translation>
  </message>
  <message>
   <source>Date parts</source>
   <translation>日期成分</translation>
  </message>
  <message>
   <source>The parts of a date that each become a cyclic attribute.</source>
   <translation>日期中各自成为循环属性的部分。</translation>
  </message>
  <message>
   <source>Day first</source>
   <translation>日在前</translation>
  </message>
  <message>
   <source>Settles dates such as 01/02/2024.</source>
   <translation>决定如何理解 01/02/2024 这类日期。</translation>
  </message>
  <message>
   <source>Direction</source>
   <translation>方向</translation>
  </message>
  <message>
   <source>A larger value never moves the estimate away from this class, or from higher or lower.</source>
   <translation>取值越大，估计绝不会偏离此类别（或“更高”“更低”的方向）。</translation>
  </message>
  <message>
   <source>Cannot be changed</source>
   <translation>不可更改</translation>
  </message>
  <message>
   <source>What-if never suggests changing this column.</source>
   <translation>假设分析不会建议更改此列。</translation>
  </message>
  <message>
   <source>Label</source>
   <translation>显示标签</translation>
  </message>
  <message>
   <source>The column's name in reasons and reports.</source>
   <translation>该列在理由和报告中显示的名称。</translation>
  </message>
  <message>
   <source>Tomek links</source>
   <translation>托梅克连接</translation>
  </message>
  <message>
   <source>Which rows of a Tomek link are removed from the training rows.</source>
   <translation>从训练行中删除托梅克连接的哪些行。</translation>
  </message>
  <message>
   <source>Rounds</source>
   <translation>轮数</translation>
  </message>
  <message>
   <source>How often Tomek links are removed; auto goes on until none is left.</source>
   <translation>删除托梅克连接的轮数；auto 表示直到没有连接为止。</translation>
  </message>
  <message>
   <source>Consistent subset</source>
   <translation>一致子集</translation>
  </message>
  <message>
   <source>How the training rows are condensed to a consistent subset.</source>
   <translation>如何把训练行压缩为一致子集。</translation>
  </message>
  <message>
   <source>Target</source>
   <translation>目标</translation>
  </message>
  <message>
   <source>The column that holds the true class or value.</source>
   <translation>存放真实类别或真实值的列。</translation>
  </message>
  <message>
   <source>Task</source>
   <translation>任务</translation>
  </message>
  <message>
   <source>Whether the target holds classes, or a number to predict.</source>
   <translation>目标是类别，还是待预测的数值。</translation>
  </message>
  <message>
   <source>Methods</source>
   <translation>方法</translation>
  </message>
  <message>
   <source>The methods to compare, by their codes; with none, every method that applies.</source>
   <translation>要比较的方法的代码；留空则使用所有适用的方法。</translation>
  </message>
  <message>
   <source>How many neighbours vote; auto picks the K with the least loss inside the training rows.</source>
   <translation>参与投票的近邻数；auto 在训练行内选出损失最小的 K。</translation>
  </message>
  <message>
   <source>Range of K</source>
   <translation>K 的范围</translation>
  </message>
  <message>
   <source>The first K, the last K and the step that the automatic choice tries.</source>
   <translation>自动选择时尝试的起始 K、终止 K 和步长。</translation>
  </message>
  <message>
   <source>Radius rule</source>
   <translation>半径规则</translation>
  </message>
  <message>
   <source>How far a cover reaches from its centre.</source>
   <translation>覆盖从中心向外延伸的距离。</translation>
  </message>
  <message>
   <source>Distance</source>
   <translation>距离</translation>
  </message>
  <message>
   <source>How the differences in the attributes add up.</source>
   <translation>各属性的差异如何合成距离。</translation>
  </message>
  <message>
   <source>Leave out irrelevant attributes</source>
   <translation>排除无关属性</translation>
  </message>
  <message>
   <source>Whether each fit leaves out the attributes that tell nothing in its training rows.</source>
   <translation>每次拟合是否排除在其训练行中没有信息的属性。</translation>
  </message>
  <message>
   <source>Review budget</source>
   <translation>复核预算</translation>
  </message>
  <message>
   <source>The largest share of the cases to defer, such as 0.1, or a count; 1 is no limit.</source>
   <translation>最多延迟决策的案例比例（如 0.1）或个数；1 表示不限。</translation>
  </message>
  <message>
   <source>Reviewer error</source>
   <translation>复核错误率</translation>
  </message>
  <message>
   <source>The share of the deferred cases in which a reviewer takes a wrong action, such as 0.1.</source>
   <translation>延迟决策的样本中，复核人采取错误行动的比例，例如 0.1。</translation>
  </message>
  <message>
   <source>Capacity</source>
   <translation>容量</translation>
  </message>
  <message>
   <source>By action, the most cases that may get it: a share below 1, or a count.</source>
   <translation>每个行动最多可用于多少案例：小于 1 的比例，或个数。</translation>
  </message>
  <message>
   <source>How capacity is shared</source>
   <translation>容量的分配方式</translation>
  </message>
  <message>
   <source>Whether a capacity holds in every file (rank) or on average (threshold).</source>
   <translation>容量是在每个文件中成立（rank），还是平均成立（threshold）。</translation>
  </message>
  <message>
   <source>Today's decisions</source>
   <translation>现行决策</translation>
  </message>
  <message>
   <source>The column that holds today's decisions, which are the ones to beat.</source>
   <translation>存放现行决策的列，即需要超越的基准。</translation>
  </message>
  <message>
   <source>The rules that make today's decisions, each with the keys “when” and “action”.</source>
   <translation>产生现行决策的规则，每条含“when”和“action”两个键。</translation>
  </message>
  <message>
   <source>Overrides</source>
   <translation>强制规则</translation>
  </message>
  <message>
   <source>The rules that outrank the model, each with the keys “when” and “action”.</source>
   <translation>优先于模型的规则，每条含“when”和“action”两个键。</translation>
  </message>
  <message>
   <source>Defer far cases</source>
   <translation>延迟决策远离训练数据的样本</translation>
  </message>
  <message>
   <source>Whether a case that lies far from all training rows is deferred, where that is allowed.</source>
   <translation>在允许延迟决策时，是否延迟远离所有训练行的案例。</translation>
  </message>
  <message>
   <source>Class shares in use</source>
   <translation>实际类别比例</translation>
  </message>
  <message>
   <source>By class, its prior among new cases, if the training rows were balanced on purpose.</source>
   <translation>若训练行经过刻意平衡，各类别在新案例中的先验比例。</translation>
  </message>
  <message>
   <source>Unit</source>
   <translation>单位</translation>
  </message>
  <message>
   <source>The unit of the losses, or of a numeric target, which is shown with the figures.</source>
   <translation>损失或数值目标的单位，随数字一同显示。</translation>
  </message>
  <message>
   <source>Display names</source>
   <translation>显示名称</translation>
  </message>
  <message>
   <source>By class, and for “defer”, the name that reports show.</source>
   <translation>各类别以及“defer”在报告中显示的名称。</translation>
  </message>
  <message>
   <source>Protected columns</source>
   <translation>受保护的列</translation>
  </message>
  <message>
   <source>Columns that no model may read, and by whose groups the results are given.</source>
   <translation>任何模型都不得读取的列；结果按其分组给出。</translation>
  </message>
  <message>
   <source>Favourable action</source>
   <translation>有利行动</translation>
  </message>
  <message>
   <source>The action that people want. Reasons say why it was not taken, and groups are tested on it.</source>
   <translation>人们希望得到的行动。理由会说明为何未采取该行动，各组也按它进行检验。</translation>
  </message>
  <message>
   <source>Bands</source>
   <translation>分段</translation>
  </message>
  <message>
   <source>By column of numbers, the values at which a new group begins in the results by group.</source>
   <translation>按数值列给出：在分组结果中，每个新组的起始值。</translation>
  </message>
  <message>
   <source>Split</source>
   <translation>划分方式</translation>
  </message>
  <message>
   <source>How the folds are made; auto keeps related rows together or in time order.</source>
   <translation>如何划分各折；auto 会让相关的行留在一起或保持时间顺序。</translation>
  </message>
  <message>
   <source>Seed</source>
   <translation>随机种子</translation>
  </message>
  <message>
   <source>Fixes the folds and the ties, so that a study can be repeated exactly.</source>
   <translation>固定分折和平局的处理方式，使研究可以精确复现。</translation>
  </message>
  <message>
   <source>Folds</source>
   <translation>折数</translation>
  </message>
  <message>
   <source>The number of folds of the cross-validation.</source>
   <translation>交叉验证的折数。</translation>
  </message>
  <message>
   <source>Repeats</source>
   <translation>重复次数</translation>
  </message>
  <message>
   <source>How often the cross-validation runs, each time with other folds.</source>
   <translation>交叉验证运行的次数，每次使用不同的折。</translation>
  </message>
  <message>
   <source>Fold column</source>
   <translation>折列</translation>
  </message>
  <message>
   <source>A column of which each value is a fold.</source>
   <translation>此列的每个取值各为一折。</translation>
  </message>
  <message>
   <source>Group column</source>
   <translation>分组列</translation>
  </message>
  <message>
   <source>The column that names groups of rows, such as a customer's. Known and new ones are tested.</source>
   <translation>标明各行所属组（如客户）的列。已知的组和新的组都会测试。</translation>
  </message>
  <message>
   <source>Groups recur</source>
   <translation>组会再次出现</translation>
  </message>
  <message>
   <source>Whether new cases come from groups that training has seen; auto serves and states both.</source>
   <translation>新样本是否来自训练时见过的组；auto 兼顾两种情况并分别给出数值。</translation>
  </message>
  <message>
   <source>Time column</source>
   <translation>时间列</translation>
  </message>
  <message>
   <source>Each fold is decided from the rows that are earlier by this column.</source>
   <translation>每一折只依据按此列更早的行来决策。</translation>
  </message>
  <message>
   <source>Stratified sample</source>
   <translation>分层抽样</translation>
  </message>
  <message>
   <source>The number of rows in a stratified sample that is studied in place of all rows.</source>
   <translation>代替全部行进行研究的分层样本的行数。</translation>
  </message>
  <message>
   <source>Import options</source>
   <translation>导入选项</translation>
  </message>
  <message>
   <source>Overrides for how the data are read, such as the decimal mark.</source>
   <translation>对数据读取方式的指定，例如小数点符号。</translation>
  </message>
  <message>
   <source>The loss of each action (row) for each true class (column); without it, a mistake costs 1.</source>
   <translation>每个行动（行）在每个真实类别（列）下的损失；若不给出，每个错误的损失为 1。</translation>
  </message>
  <message>
   <source>Cleaning</source>
   <translation>清洗</translation>
  </message>
  <message>
   <source>Which noisy or redundant training rows are removed before fitting.</source>
   <translation>拟合前删除哪些含噪或冗余的训练行。</translation>
  </message>
  <message>
   <source>Column settings</source>
   <translation>列设置</translation>
  </message>
  <message>
   <source>By the name of a column, the settings of that column.</source>
   <translation>按列名给出的各列设置。</translation>
  </message>
  <message>
   <source>The cluster runs TriCover {theirs}, but this is {ours}.</source>
   <translation>集群运行的是 TriCover {theirs}，而本机为 {ours}。</translation>
  </message>
  <message>
   <source>Running on the cluster</source>
   <translation>正在集群上运行</translation>
  </message>
  <message>
   <source>Waiting for the cluster to have a worker</source>
   <translation>正在等待集群的工作节点</translation>
  </message>
  <message>
   <source>--cluster needs Dask. Install TriCover with its “cluster” extra.</source>
   <translation>--cluster 需要 Dask。请在安装 TriCover 时加上“cluster”可选依赖。</translation>
  </message>
  <message>
   <source>Install TriCover {version} on the cluster's scheduler and on each worker: {reason}</source>
   <translation>请在集群的调度器和每个工作节点上安装 TriCover {version}：{reason}</translation>
  </message>
  <message>
   <source>The cluster at {address} failed: {reason}</source>
   <translation>位于 {address} 的集群出错：{reason}</translation>
  </message>
  <message>
   <source>Dates that nearly give the target away, and so seem to be known only afterwards, were left out: {names}. Make one an attribute if it is known when the decision is made.</source>
   <translation>以下日期几乎泄露了目标，似乎事后才能知道，因此未被使用：{names}。如果决策时已经知道某个日期，请将其设为属性。</translation>
  </message>
  <message>
   <source>Preparing the data</source>
   <translation>正在准备数据</translation>
  </message>
  <message>
   <source>A fold column settles the folds, so there can be no group column or time column too.</source>
   <translation>折列已经决定了各折，因此不能再设分组列或时间列。</translation>
  </message>
  <message>
   <source>“{name}” cannot be both the group column and the time column.</source>
   <translation>“{name}”不能既是分组列又是时间列。</translation>
  </message>
  <message>
   <source>“{name}” is the target, so it cannot also make the folds.</source>
   <translation>“{name}”是目标，不能同时用于分折。</translation>
  </message>
  <message>
   <source>The fold column “{name}” needs from 2 to {most:,} different values, but it has {count:,}.</source>
   <translation>折列“{name}”须有 2 至 {most:,} 种不同的值，但实际有 {count:,} 种。</translation>
  </message>
  <message>
   <source>“{name}” makes the folds, but it has no usable value in row {row:,}.</source>
   <translation>“{name}”用于分折，但它在第 {row:,} 行没有可用的值。</translation>
  </message>
  <message>
   <source>There are fewer labelled rows ({rows}) than folds ({folds}). Use fewer folds, or more rows.</source>
   <translation>有标签的行数（{rows}）少于折数（{folds}）。请减少折数或增加行数。</translation>
  </message>
  <message>
   <source>“{name}” has fewer groups ({groups}) than folds ({folds}). Use fewer folds.</source>
   <translation>“{name}”的组数（{groups}）少于折数（{folds}）。请减少折数。</translation>
  </message>
  <message>
   <source>“{name}” has too few different times to make folds from.</source>
   <translation>“{name}”中不同的时间太少，无法分折。</translation>
  </message>
  <message>
   <source>Fitting model {number} of {count}</source>
   <translation>正在拟合第 {number} 个模型，共 {count} 个</translation>
  </message>
  <message>
   <source>{names} nearly give the target away. If they are not known when the decision is made, ignore them and run again: these figures will not hold.</source>
   <translation>{names} 几乎泄露了目标。如果决策时还不知道它们，请忽略它们后重新运行：目前的数字不会成立。</translation>
  </message>
  <message>
   <source>“{name}” nearly gives the target away. If it is not known when the decision is made, ignore it and run again: these figures will not hold.</source>
   <translation>“{name}”几乎泄露了目标。如果决策时还不知道它，请忽略它后重新运行：目前的数字不会成立。</translation>
  </message>
  <message>
   <source>The same in every row, and so of no help: {names}.</source>
   <translation>以下列在各行中都相同，因而不起作用：{names}。</translation>
  </message>
  <message>
   <source>Dates that can be read with the day first or the month first were left out: {names}. Set day_first for each to use it.</source>
   <translation>以下日期既可按日在前读取，也可按月在前读取，因此未被使用：{names}。如需使用，请为每列设置 day_first。</translation>
  </message>
  <message>
   <source>Categories with more than the limit of {limit:,} levels were left out: {names}. Give one the role “attribute” to use it, which can make the study far slower.</source>
   <translation>以下分类型列的取值种数超过 {limit:,} 的上限，因此未使用：{names}。如需使用，请将其角色设为“attribute”，但这可能使研究慢得多。</translation>
  </message>
  <message>
   <source>Left out of the distance, as identifiers or names: {names}.</source>
   <translation>以下列是标识符或名称，不参与距离计算：{names}。</translation>
  </message>
  <message>
   <source>Left out, since their words do not predict the target: {names}.</source>
   <translation>以下各列的词语无法预测目标，因此未使用：{names}。</translation>
  </message>
  <message>
   <source>“{name}” has values far from all the rest ({values}), which its scale leaves out. If they are errors or codes for missing, list them as missing.</source>
   <translation>“{name}”有远离其余所有值的值（{values}），缩放时已将其排除。如果它们是错误或缺失代码，请将其列为缺失。</translation>
  </message>
  <message>
   <source>Classes with fewer rows than there are folds, whose figures are rough: {names}.</source>
   <translation>以下类别的行数少于折数，其数字仅供粗略参考：{names}。</translation>
  </message>
  <message>
   <source>A class is named “BND”, which is also how exported files name the boundary region.</source>
   <translation>有一个类别名为“BND”，与导出文件中边界域的名称相同。</translation>
  </message>
  <message>
   <source>These folds are fixed by a column or by time, so the study was run once, not repeated.</source>
   <translation>各折由某一列或时间固定，因此研究只运行了一次，没有重复。</translation>
  </message>
  <message>
   <source>{count:,} rows have an identical row with another label, so no method gets all right.</source>
   <translation>有 {count:,} 行存在属性相同而标签不同的行，因此没有方法能全部判对。</translation>
  </message>
  <message>
   <source>Rows with no label, left out of training and testing: {count:,}.</source>
   <translation>没有标签、不参与训练和测试的行数：{count:,}。</translation>
  </message>
  <message>
   <source>The study uses a stratified sample of {count:,} of the {total:,} rows.</source>
   <translation>本研究从 {total:,} 行中分层抽取了 {count:,} 行。</translation>
  </message>
  <message>
   <source>With only {count} rows, every figure is rough.</source>
   <translation>只有 {count} 行，各项数字仅供粗略参考。</translation>
  </message>
  <message>
   <source>The data are few or unbalanced, so removing Tomek links may take rows that a small class needs.</source>
   <translation>数据较少或不平衡，移除托梅克连接可能会删去小类别所需的行。</translation>
  </message>
  <message>
   <source>Rows that the consistent subset gets wrong, since an identical row has another label: {count:,}.</source>
   <translation>因存在属性相同而标签不同的行，被一致子集判错的行数：{count:,}。</translation>
  </message>
  <message>
   <source>The table of “{name}” does not list {levels}. They lie at the largest distance from all others.</source>
   <translation>“{name}”的距离表未列出 {levels}。它们与其他所有取值的距离按最大值计。</translation>
  </message>
  <message>
   <source>Losses apply to classes, but the target is read as a number. Remove one or the other.</source>
   <translation>损失只适用于类别，但目标按数值读取。请去掉其中一项设置。</translation>
  </message>
  <message>
   <source>Cleaning applies to classes, but the target is read as a number. Turn cleaning off.</source>
   <translation>清洗只适用于类别，但目标按数值读取。请关闭清洗。</translation>
  </message>
  <message>
   <source>None of the chosen methods keeps the direction of {names}. Add {methods}, or remove the direction.</source>
   <translation>所选方法都不能保持{names}的方向。请添加{methods}，或移除方向。</translation>
  </message>
  <message>
   <source>The target “{name}” has the same value in every row.</source>
   <translation>目标“{name}”在所有行中的值都相同。</translation>
  </message>
  <message>
   <source>The target “{name}” has values beyond the limit of 1e60.</source>
   <translation>目标“{name}”有超出 1e60 上限的值。</translation>
  </message>
  <message>
   <source>Comparing the radius rules</source>
   <translation>正在比较半径规则</translation>
  </message>
  <message>
   <source>“{name}” holds no numbers. Keep it as a category, or ignore it.</source>
   <translation>“{name}”中没有数值。请保留为分类型，或将其忽略。</translation>
  </message>
  <message>
   <source>“{name}” holds no dates: it has values such as “{value}”. Write them like 2024-01-31.</source>
   <translation>“{name}”中没有日期，其值形如“{value}”。请写成 2024-01-31 的形式。</translation>
  </message>
  <message>
   <source>The date “{value}” in “{name}” can be read with the day first or the month first. Set day_first for this column to true or false.</source>
   <translation>“{name}”中的日期“{value}”既可按日在前读取，也可按月在前读取。请将此列的 day_first 设为 true 或 false。</translation>
  </message>
  <message>
   <source>“{name}” seems to count months or weeks, but was saved as numbers, so 2022.1 may stand for 2022.10. Write its values like 2022-10 or 2022-W10.</source>
   <translation>“{name}”似乎表示月份或周次，但已被保存为数字，因此 2022.1 可能代表 2022.10。请把它的值写成 2022-10 或 2022-W10 的形式。</translation>
  </message>
  <message>
   <source>Rows whose “{name}” is {cells} count as unlabelled: {count:,}. If that is a class, name it in the losses.</source>
   <translation>“{name}”为 {cells} 的行视为无标签：{count:,} 行。如果这是一个类别，请在损失中列出它。</translation>
  </message>
  <message>
   <source>{file} has a header but no rows of data. Add rows below it.</source>
   <translation>{file} 只有表头，没有数据行。请在表头下添加数据。</translation>
  </message>
  <message>
   <source>{file} has a line over the limit of {limit} MB. Save it as a table with one row on each line.</source>
   <translation>{file} 中有一行超过 {limit} MB 的上限。请保存为每行一条记录的表格。</translation>
  </message>
  <message>
   <source>A cell on line {line} of {file} has over {limit:,} characters. Shorten it, or close its quotes.</source>
   <translation>{file} 第 {line} 行有单元格超过 {limit:,} 个字符。请缩短内容，或补全引号。</translation>
  </message>
  <message>
   <source>{file} has more than the limit of {limit:,} rows. Use a sample of them.</source>
   <translation>{file} 超过 {limit:,} 行的上限。请抽取部分行。</translation>
  </message>
  <message>
   <source>{file} has {count:,} columns, and the limit is {limit:,}. Remove some, or check the separator.</source>
   <translation>{file} 有 {count:,} 列，上限为 {limit:,} 列。请删除部分列，或检查分隔符。</translation>
  </message>
  <message>
   <source>{file} has about {count:,} cells, and the limit is {limit:,}. Remove some rows or columns.</source>
   <translation>{file} 约有 {count:,} 个单元格，上限为 {limit:,} 个。请删除部分行或列。</translation>
  </message>
  <message>
   <source>The unpacked size of {file} is over the limit of {limit:,} MB. Use a sample of its rows.</source>
   <translation>{file} 解压后超过 {limit:,} MB 的上限。请抽取部分行。</translation>
  </message>
  <message>
   <source>{file} has no column “{name}”. Its columns are {names}.</source>
   <translation>{file} 中没有“{name}”列。现有的列为 {names}。</translation>
  </message>
  <message>
   <source>{names} and {count:,} more</source>
   <translation>{names} 及另外 {count:,} 项</translation>
  </message>
  <message>
   <source>Rows added from {file}: {count:,}. Of those, {outcomes:,} have an outcome.</source>
   <translation>从 {file} 加入的行数：{count:,}。其中 {outcomes:,} 行有结果。</translation>
  </message>
  <message>
   <source>There are no new outcomes in {files}: each case is in the study already, or has no “{name}”. Nothing was changed.</source>
   <translation>{files} 中没有新的结果：每个样本要么已在研究中，要么没有“{name}”。未作任何更改。</translation>
  </message>
  <message>
   <source>In {file}: {notice}</source>
   <translation>在 {file} 中：{notice}</translation>
  </message>
  <message>
   <source>{file} lacks {names}, so its rows are blank there.</source>
   <translation>{file} 缺少 {names}，因此它的行在这些列上为空。</translation>
  </message>
  <message>
   <source>The study has no columns {names}, so they were not taken from {file}.</source>
   <translation>研究中没有 {names} 这些列，因此未从 {file} 中读取它们。</translation>
  </message>
  <message>
   <source>Rows of {file} that the study had already, and that count once: {count:,}. Of those, {revised:,} brought a new or corrected outcome.</source>
   <translation>{file} 中研究已有、只计一次的行数：{count:,}。其中 {revised:,} 行带来了新的或更正的结果。</translation>
  </message>
  <message>
   <source>In {file}, the cases with one of the decisions all have the same outcome, although the model expected others too. Those outcomes count as unknown: {count:,}.</source>
   <translation>在 {file} 中，得到某一决策的样本结果全都相同，而模型预计还会有其他结果。这些结果视为未知：{count:,}。</translation>
  </message>
  <message>
   <source>{file} has values of “{name}” that earlier rows have, but with other cells, so they count as new cases.</source>
   <translation>{file} 中“{name}”的一些值在以前的行中出现过，但其他单元格不同，因此算作新样本。</translation>
  </message>
  <message>
   <source>Adding {file}</source>
   <translation>正在加入 {file}</translation>
  </message>
  <message>
   <source>The model in use predicts “{name}”, and the settings now ask for something else. Run the study and make its model live, and then update that.</source>
   <translation>在用模型预测的是“{name}”，而现在的设置要求预测别的内容。请先运行研究并让其模型上线，然后再更新。</translation>
  </message>
  <message>
   <source>{file} lacks columns that the study needs: {names}. Nothing was changed.</source>
   <translation>{file} 缺少研究所需的列：{names}。未作任何更改。</translation>
  </message>
  <message>
   <source>In {file}, “{name}” has {unknown}, but the study's classes are {classes}. Rename them, or leave an unknown outcome blank. Nothing was changed.</source>
   <translation>在 {file} 中，“{name}”含有 {unknown}，但研究的类别是 {classes}。请改名，或将未知的结果留空。未作任何更改。</translation>
  </message>
  <message>
   <source>{file} cannot be added. {fault} Correct the file, or ignore that column. Nothing was changed.</source>
   <translation>无法加入 {file}。{fault} 请更正文件，或忽略该列。未作任何更改。</translation>
  </message>
  <message>
   <source>The decisions in {file} cannot be used. {problem}</source>
   <translation>无法使用 {file} 中的决策。{problem}</translation>
  </message>
  <message>
   <source>Comparing with the previous model</source>
   <translation>正在与上一个模型比较</translation>
  </message>
  <message>
   <source>The figures hold only if {names} can be known when the decision is made. Ignore any column that cannot, and run again.</source>
   <translation>只有在决策时已能知道{names}，这些数字才成立。请忽略届时无法知道的列，然后重新运行。</translation>
  </message>
  <message>
   <source>The figures are for a new “{name}”.</source>
   <translation>这些数值针对新的“{name}”。</translation>
  </message>
  <message>
   <source>New cases will be like the {cases:,} that were tested. Each of those was judged by a model that had not seen it, in {folds} folds of cross-validation.</source>
   <translation>新样本将与测试过的 {cases:,} 个样本相似。在 {folds} 折交叉验证中，每个测试样本都由未见过它的模型来判断。</translation>
  </message>
  <message>
   <source>Every attribute is known when a case comes in, and is recorded as it was in the table.</source>
   <translation>样本到来时每个属性都是已知的，且记录方式与表中相同。</translation>
  </message>
  <message>
   <source>The 95% intervals allow for chance in the tested cases, but not for a failed assumption.</source>
   <translation>95% 区间考虑了测试样本的偶然性，但未考虑假设不成立的情况。</translation>
  </message>
  <message>
   <source>The classes are as common in use as the settings state, not as they are in the table.</source>
   <translation>实际使用中各类别的占比与设置中所述一致，而不是表中的占比。</translation>
  </message>
  <message>
   <source>Many rows are copies or near copies of others, so each was tested with its copies held out.</source>
   <translation>许多行与其他行相同或几乎相同，因此测试每一行时都一并留出了它的副本。</translation>
  </message>
  <message>
   <source>Rows whose “{name}” starts alike belong together, so the figures are for a new group.</source>
   <translation>“{name}”开头相同的行属于同一组，因此这些数值针对新的组。</translation>
  </message>
  <message>
   <source>Each case was decided from earlier rows only, in the order of “{name}”.</source>
   <translation>按“{name}”的顺序，每个样本只依据更早的行决策。</translation>
  </message>
  <message>
   <source>The recorded outcome of a case would have been the same under any action.</source>
   <translation>无论采取何种行动，样本所记录的结果都不会改变。</translation>
  </message>
  <message>
   <source>The figures hold only if an override can know {names} when the decision is made. If it cannot, remove that override.</source>
   <translation>只有强制规则在决策时已能知道{names}，这些数字才成立。否则请删除该强制规则。</translation>
  </message>
  <message>
   <source>“{name}” gives the outcome away, so it is taken to be known only afterwards. Decisions go by its expected value, and the figures count the real one.</source>
   <translation>“{name}”泄露了结果，因此视为事后才能知道。决策依据其期望值，各项数字则按真实值计算。</translation>
  </message>
  <message>
   <source>Only {cases:,} of the {rows:,} rows could be tested.</source>
   <translation>{rows:,} 行中只有 {cases:,} 行能够测试。</translation>
  </message>
  <message>
   <source>The few tested cases of the costly class “{name}” ({count:,}) are typical.</source>
   <translation>高代价类别“{name}”中受测的少量样本（{count:,} 个）具有代表性。</translation>
  </message>
  <message>
   <source>If the next period is like the latest ones, the recommended method {outcome} there.</source>
   <translation>如果下一时段与最近的时段相似，推荐的方法届时{outcome}。</translation>
  </message>
  <message>
   <source>The estimates for later cases assume that the recent trend goes on.</source>
   <translation>对以后案例的估计假定近期的趋势将会延续。</translation>
  </message>
  <message>
   <source>The data change over “{name}”.</source>
   <translation>数据随“{name}”变化。</translation>
  </message>
  <message>
   <source>{method} decides “{action}”.</source>
   <translation>{method} 判为“{action}”。</translation>
  </message>
  <message>
   <source>Cases decided by {method}: {count:,}.</source>
   <translation>{method} 判定的样本数：{count:,}。</translation>
  </message>
  <message>
   <source>{method} predicts {value}.</source>
   <translation>{method} 预测为 {value}。</translation>
  </message>
  <message>
   <source>{method} defers this case to a person.</source>
   <translation>{method} 对此样本延迟决策，交由人工处理。</translation>
  </message>
  <message>
   <source>Deferred to a person: {count:,}.</source>
   <translation>延迟决策、交由人工的样本数：{count:,}。</translation>
  </message>
  <message>
   <source>The cases were not ranked for “{action}”: each had to pass the study's threshold.</source>
   <translation>未就“{action}”对样本排序：每个样本须超过研究确定的阈值。</translation>
  </message>
  <message>
   <source>Rows with a notice: {count:,}.</source>
   <translation>带提示的行数：{count:,}。</translation>
  </message>
  <message>
   <source>“{action}”: {count:,}.</source>
   <translation>“{action}”：{count:,}。</translation>
  </message>
  <message>
   <source>Fold</source>
   <translation>折</translation>
  </message>
  <message>
   <source>none</source>
   <translation>无</translation>
  </message>
  <message>
   <source>{setting} changed from {old} to {new}.</source>
   <translation>{setting}由 {old} 改为 {new}。</translation>
  </message>
  <message>
   <source>The file was read differently.</source>
   <translation>文件的读取方式已改变。</translation>
  </message>
  <message>
   <source>on</source>
   <translation>开</translation>
  </message>
  <message>
   <source>off</source>
   <translation>关</translation>
  </message>
  <message>
   <source>The losses changed.</source>
   <translation>损失已更改。</translation>
  </message>
  <message>
   <source>The cost of deferring changed.</source>
   <translation>延迟决策的代价已更改。</translation>
  </message>
  <message>
   <source>{setting} of {names} changed from {old} to {new}.</source>
   <translation>{names} 的{setting}由 {old} 改为 {new}。</translation>
  </message>
  <message>
   <source>The category table of {names} was edited.</source>
   <translation>已编辑 {names} 的取值距离表。</translation>
  </message>
  <message>
   <source>Deferring was allowed.</source>
   <translation>已允许延迟决策。</translation>
  </message>
  <message>
   <source>Deferring was turned off.</source>
   <translation>已关闭延迟决策。</translation>
  </message>
  <message>
   <source>The cases that it is expected to help most get the action first.</source>
   <translation>预计受益最大的样本优先采取该行动。</translation>
  </message>
  <message>
   <source>Picking at random</source>
   <translation>随机挑选</translation>
  </message>
  <message>
   <source>On the line no case is deferred.</source>
   <translation>曲线上没有样本被延迟决策。</translation>
  </message>
  <message>
   <source>The best share of “{action}”</source>
   <translation>“{action}”的最佳比例</translation>
  </message>
  <message>
   <source>What deferring buys</source>
   <translation>延迟决策的效果</translation>
  </message>
  <message>
   <source>Share of cases decided “{action}”</source>
   <translation>决策为“{action}”的样本比例</translation>
  </message>
  <message>
   <source>Share deferred</source>
   <translation>延迟决策比例</translation>
  </message>
  <message>
   <source>The most doubtful cases are deferred first.</source>
   <translation>最难判断的样本最先延迟决策。</translation>
  </message>
  <message>
   <source>Wrong when held out</source>
   <translation>留出时判错</translation>
  </message>
  <message>
   <source>Row {row:,}</source>
   <translation>第 {row:,} 行</translation>
  </message>
  <message>
   <source>Truth: {name}</source>
   <translation>真实值：{name}</translation>
  </message>
  <message>
   <source>Never held out</source>
   <translation>从未留出</translation>
  </message>
  <message>
   <source>Boundary region</source>
   <translation>边界域</translation>
  </message>
  <message>
   <source>Region: {name}</source>
   <translation>区域：{name}</translation>
  </message>
  <message>
   <source>The rows kept</source>
   <translation>保留的行</translation>
  </message>
  <message>
   <source>Of {rows:,} rows, cleaning keeps {kept:,}. In Tomek links: {linked:,}. Not needed: {spare:,}.</source>
   <translation>共 {rows:,} 行，清洗后保留 {kept:,} 行。属于托梅克连接：{linked:,} 行。冗余：{spare:,} 行。</translation>
  </message>
  <message>
   <source>Tomek links: {count:,}</source>
   <translation>托梅克连接：{count:,}</translation>
  </message>
  <message>
   <source>A link joins two rows of different classes that are each other's nearest neighbour.</source>
   <translation>一条连接的两端是类别不同且互为最近邻的两行。</translation>
  </message>
  <message>
   <source>Tomek round {number}</source>
   <translation>托梅克连接第 {number} 轮</translation>
  </message>
  <message>
   <source>{title} (approximate projection)</source>
   <translation>{title}（近似投影）</translation>
  </message>
  <message>
   <source>Removed</source>
   <translation>已移除</translation>
  </message>
  <message>
   <source>Only the coloured rows decide new cases.</source>
   <translation>只有着色的行参与判定新样本。</translation>
  </message>
  <message>
   <source>Both are removed.</source>
   <translation>两行都被移除。</translation>
  </message>
  <message>
   <source>Loss before and after cleaning</source>
   <translation>清洗前后的损失</translation>
  </message>
  <message>
   <source>Shorter is better. Only training rows are cleaned, so both are judged on the same held-out cases.</source>
   <translation>越短越好。只清洗训练行，因此两者用相同的留出样本评估。</translation>
  </message>
  <message>
   <source>Total loss</source>
   <translation>总损失</translation>
  </message>
  <message>
   <source>Before</source>
   <translation>清洗前</translation>
  </message>
  <message>
   <source>After</source>
   <translation>清洗后</translation>
  </message>
  <message>
   <source>The methods compared</source>
   <translation>各方法比较</translation>
  </message>
  <message>
   <source>Recommended</source>
   <translation>推荐</translation>
  </message>
  <message>
   <source>To beat</source>
   <translation>比较基准</translation>
  </message>
  <message>
   <source>With your settings</source>
   <translation>按您的设置</translation>
  </message>
  <message>
   <source>{name} (spaced by rank)</source>
   <translation>{name}（按秩排布）</translation>
  </message>
  <message>
   <source>{name} (spaced partly by rank)</source>
   <translation>{name}（部分按秩排布）</translation>
  </message>
  <message>
   <source>The effect of “{name}”</source>
   <translation>“{name}”的影响</translation>
  </message>
  <message>
   <source>The mean estimate if all had this value.</source>
   <translation>所有样本都取此值时的平均估计。</translation>
  </message>
  <message>
   <source>Probability of “{name}”</source>
   <translation>“{name}”的概率</translation>
  </message>
  <message>
   <source>Share that gets “{action}”</source>
   <translation>得到“{action}”的比例</translation>
  </message>
  <message>
   <source>Risk of “{name}”</source>
   <translation>“{name}”的风险</translation>
  </message>
  <message>
   <source>Share of decisions</source>
   <translation>决策占比</translation>
  </message>
  <message>
   <source>Probability</source>
   <translation>概率</translation>
  </message>
  <message>
   <source>How often each method made the dearest mistake. Shorter is better.</source>
   <translation>各方法犯代价最高错误的次数。越短越好。</translation>
  </message>
  <message>
   <source>Cost of the dearest mistake ÷ cost of the cheapest</source>
   <translation>最高错误代价 ÷ 最低错误代价</translation>
  </message>
  <message>
   <source>Cost ratio</source>
   <translation>代价比</translation>
  </message>
  <message>
   <source>The share of wrong decisions, whatever they cost. Shorter is better.</source>
   <translation>错误决策所占的比例，不论代价高低。越短越好。</translation>
  </message>
  <message>
   <source>The best K is picked in hindsight, which flatters it.</source>
   <translation>最佳 K 是事后选出的，结果偏于乐观。</translation>
  </message>
  <message>
   <source>As the dearest mistake gets dearer, the methods that weigh costs make it less often.</source>
   <translation>代价最高的错误越昂贵，权衡代价的方法就越少犯它。</translation>
  </message>
  <message>
   <source>They pay for that with more of the cheap mistakes. A level line is a method that ignores costs.</source>
   <translation>代价是低代价错误增多。水平线表示不考虑代价的方法。</translation>
  </message>
  <message>
   <source>Error rate by method</source>
   <translation>各方法的错误率</translation>
  </message>
  <message>
   <source>High-cost errors by method</source>
   <translation>各方法的高代价误分类</translation>
  </message>
  <message>
   <source>High-cost errors against the cost ratio</source>
   <translation>高代价误分类数随代价比的变化</translation>
  </message>
  <message>
   <source>Error rate against the cost ratio</source>
   <translation>错误率随代价比的变化</translation>
  </message>
  <message>
   <source>Gains</source>
   <translation>收益</translation>
  </message>
  <message>
   <source>The cases are ranked by their risk. The higher the curve, the better the ranking.</source>
   <translation>样本按风险排序。曲线越高，排序越好。</translation>
  </message>
  <message>
   <source>Riskiest cases</source>
   <translation>风险最高的样本</translation>
  </message>
  <message>
   <source>“{name}” caught so far</source>
   <translation>累计找出的“{name}”</translation>
  </message>
  <message>
   <source>The values of “{name}”</source>
   <translation>“{name}”的取值</translation>
  </message>
  <message>
   <source>The rows of each class.</source>
   <translation>各类别的行数。</translation>
  </message>
  <message>
   <source>The number of rows.</source>
   <translation>行数。</translation>
  </message>
  <message>
   <source>Rows</source>
   <translation>行数</translation>
  </message>
  <message>
   <source>Rows with wild values or rare levels, not drawn: {count:,}.</source>
   <translation>因异常值或罕见取值而未绘制的行数：{count:,}。</translation>
  </message>
  <message>
   <source>Other classes</source>
   <translation>其他类别</translation>
  </message>
  <message>
   <source>{figure} against K</source>
   <translation>{figure}随 K 的变化</translation>
  </message>
  <message>
   <source>K (automatic, {method})</source>
   <translation>K（自动，{method}）</translation>
  </message>
  <message>
   <source>None of these methods uses K.</source>
   <translation>这些方法都不使用 K。</translation>
  </message>
  <message>
   <source>A level line is a method that does not use K.</source>
   <translation>水平线表示不使用 K 的方法。</translation>
  </message>
  <message>
   <source>Decision: {name}</source>
   <translation>决策：{name}</translation>
  </message>
  <message>
   <source>A slice: the shading holds only for a case that is typical in the other attributes.</source>
   <translation>这是切片：着色只适用于其他属性取典型值的样本。</translation>
  </message>
  <message>
   <source>Covers and regions</source>
   <translation>覆盖与区域</translation>
  </message>
  <message>
   <source>Exact: the model uses no other attribute.</source>
   <translation>此图是精确的：模型不使用其他属性。</translation>
  </message>
  <message>
   <source>A slice: the shading is exact for the marked case, but not for the other dots.</source>
   <translation>这是切片：着色对标记的样本是精确的，对其他点则不是。</translation>
  </message>
  <message>
   <source>Each dot has the colour of its own decision.</source>
   <translation>每个点的颜色表示它自己的决策。</translation>
  </message>
  <message>
   <source>The model that judged this case did not use the faint rows.</source>
   <translation>判断此样本的模型没有使用淡色的行。</translation>
  </message>
  <message>
   <source>The deeper a class's colour, the likelier that class. Point at the map for the figure.</source>
   <translation>某类别的颜色越深，该类别的概率越大。将指针移到图上可查看数值。</translation>
  </message>
  <message>
   <source>Unshaded and grey areas are the boundary region.</source>
   <translation>未着色和灰色的部分是边界域。</translation>
  </message>
  <message>
   <source>The losses are the marked case's.</source>
   <translation>损失按标记的样本计算。</translation>
  </message>
  <message>
   <source>Capacities act as fixed cut-offs here.</source>
   <translation>容量在此按固定阈值处理。</translation>
  </message>
  <message>
   <source>Cleaning removed the faint rows.</source>
   <translation>淡色的行已被清洗移除。</translation>
  </message>
  <message>
   <source>The losses are a typical case's.</source>
   <translation>损失按典型样本计算。</translation>
  </message>
  <message>
   <source>This rule is known only for the rows, so nothing is shaded.</source>
   <translation>此规则只对已有的行已知，因此不着色。</translation>
  </message>
  <message>
   <source>No attribute varies, so there is nothing to map.</source>
   <translation>所有属性的取值都没有变化，无法绘制分布图。</translation>
  </message>
  <message>
   <source>Dots are spread around whole numbers.</source>
   <translation>各点在整数周围略微散开。</translation>
  </message>
  <message>
   <source>A margin is how far a case lies outside the nearest cover; below 0 it is inside. This view is exact.</source>
   <translation>间隔是样本在最近的覆盖之外多远；小于 0 表示在覆盖之内。此视图是精确的。</translation>
  </message>
  <message>
   <source>Margin to the covers of “{name}”</source>
   <translation>到“{name}”覆盖的间隔</translation>
  </message>
  <message>
   <source>Margin to the other classes' covers</source>
   <translation>到其他类别覆盖的间隔</translation>
  </message>
  <message>
   <source>Boundary: in both</source>
   <translation>边界域：同属两方覆盖</translation>
  </message>
  <message>
   <source>Boundary: in no cover</source>
   <translation>边界域：不属于任何覆盖</translation>
  </message>
  <message>
   <source>{title}: held-out cases of all folds</source>
   <translation>{title}：所有折的留出样本</translation>
  </message>
  <message>
   <source>Margins</source>
   <translation>间隔</translation>
  </message>
  <message>
   <source>Neighbours: true value and weight</source>
   <translation>近邻：真实值与权重</translation>
  </message>
  <message>
   <source>Row {row:,} → {answer}</source>
   <translation>第 {row:,} 行 → {answer}</translation>
  </message>
  <message>
   <source>This case → {answer}</source>
   <translation>此样本 → {answer}</translation>
  </message>
  <message>
   <source>Centres of the deciding covers</source>
   <translation>参与决策的覆盖的中心</translation>
  </message>
  <message>
   <source>Neighbours: true class and vote</source>
   <translation>近邻：真实类别与票数</translation>
  </message>
  <message>
   <source>Covers that hold it</source>
   <translation>包含它的覆盖</translation>
  </message>
  <message>
   <source>As far as the K-th neighbour</source>
   <translation>到第 K 个近邻的距离</translation>
  </message>
  <message>
   <source>{title}: all cases</source>
   <translation>{title}：全部样本</translation>
  </message>
  <message>
   <source>{title}: boundary cases</source>
   <translation>{title}：边界域样本</translation>
  </message>
  <message>
   <source>Shading: {name}</source>
   <translation>着色：{name}</translation>
  </message>
  <message>
   <source>From</source>
   <translation>下限</translation>
  </message>
  <message>
   <source>To</source>
   <translation>上限</translation>
  </message>
  <message>
   <source>Series</source>
   <translation>系列</translation>
  </message>
  <message>
   <source>Share of the vote</source>
   <translation>票数占比</translation>
  </message>
  <message>
   <source>Half the width</source>
   <translation>半宽</translation>
  </message>
  <message>
   <source>Half the height</source>
   <translation>半高</translation>
  </message>
  <message>
   <source>Value</source>
   <translation>值</translation>
  </message>
  <message>
   <source>Link</source>
   <translation>连接</translation>
  </message>
  <message>
   <source>Component {number} ({share:.0%} of the spread)</source>
   <translation>成分 {number}（占总变异的 {share:.0%}）</translation>
  </message>
  <message>
   <source>Probability of the likeliest class</source>
   <translation>最可能类别的概率</translation>
  </message>
  <message>
   <source>Share that was that class</source>
   <translation>实际为该类别的比例</translation>
  </message>
  <message>
   <source>Probability given to “{name}”</source>
   <translation>给出的“{name}”概率</translation>
  </message>
  <message>
   <source>Share that was “{name}”</source>
   <translation>实际为“{name}”的比例</translation>
  </message>
  <message>
   <source>Calibration</source>
   <translation>校准</translation>
  </message>
  <message>
   <source>Near the diagonal, the probabilities can be taken at their word.</source>
   <translation>越靠近对角线，概率越可信。</translation>
  </message>
  <message>
   <source>ROC curve</source>
   <translation>ROC 曲线</translation>
  </message>
  <message>
   <source>Nearer the top left is better. The rings mark the cases decided “{action}”.</source>
   <translation>越靠近左上角越好。圆环标出决策为“{action}”的样本。</translation>
  </message>
  <message>
   <source>Others taken for “{name}”</source>
   <translation>被当作“{name}”的其他样本</translation>
  </message>
  <message>
   <source>“{name}” cases caught</source>
   <translation>“{name}”样本的检出率</translation>
  </message>
  <message>
   <source>Perfect</source>
   <translation>理想情况</translation>
  </message>
  <message>
   <source>{method}, area {area:.3f}</source>
   <translation>{method}，面积 {area:.3f}</translation>
  </message>
  <message>
   <source>Guessing</source>
   <translation>随机猜测</translation>
  </message>
  <message>
   <source>Boundary size by radius rule</source>
   <translation>各半径规则的边界域大小</translation>
  </message>
  <message>
   <source>The covers have the same centres under every rule. Small ones leave gaps, and large ones overlap.</source>
   <translation>各规则下覆盖的中心相同。覆盖小则留有空隙，大则相互重叠。</translation>
  </message>
  <message>
   <source>{figure} by radius rule</source>
   <translation>各半径规则的{figure}</translation>
  </message>
  <message>
   <source>All held-out cases count, on the same folds.</source>
   <translation>计入全部留出样本，分折相同。</translation>
  </message>
  <message>
   <source>Predicted against true: {method}</source>
   <translation>预测值与真实值对比：{method}</translation>
  </message>
  <message>
   <source>Each dot is a held-out case. The nearer the diagonal, the better its prediction.</source>
   <translation>每个点是一个留出样本。越靠近对角线，预测越准。</translation>
  </message>
  <message>
   <source>Residuals: {method}</source>
   <translation>残差：{method}</translation>
  </message>
  <message>
   <source>Each dot is a held-out case. Its residual is the true value minus the prediction.</source>
   <translation>每个点是一个留出样本。其残差等于真实值减去预测值。</translation>
  </message>
  <message>
   <source>Errors over time: {method}</source>
   <translation>误差随时间的变化：{method}</translation>
  </message>
  <message>
   <source>Above 0 the prediction was too high. A line that drifts from 0 means that the pattern is changing.</source>
   <translation>高于 0 表示预测偏高。曲线逐渐偏离 0 表示规律正在变化。</translation>
  </message>
  <message>
   <source>True {name}</source>
   <translation>{name} 的真实值</translation>
  </message>
  <message>
   <source>Prediction</source>
   <translation>预测值</translation>
  </message>
  <message>
   <source>Residual</source>
   <translation>残差</translation>
  </message>
  <message>
   <source>Error</source>
   <translation>误差</translation>
  </message>
  <message>
   <source>Nine in ten errors</source>
   <translation>九成误差的范围</translation>
  </message>
  <message>
   <source>Median error</source>
   <translation>误差中位数</translation>
  </message>
  <message>
   <source>Cover</source>
   <translation>覆盖</translation>
  </message>
  <message>
   <source>Covered by several classes</source>
   <translation>被多个类别覆盖</translation>
  </message>
  <message>
   <source>The probability that the method gave this class.</source>
   <translation>该方法给出的此类别的概率。</translation>
  </message>
  <message>
   <source>It defers {share:.1%} of the cases to a person.</source>
   <translation>它对 {share:.1%} 的样本延迟决策，交由人工处理。</translation>
  </message>
  <message>
   <source>Decided rightly</source>
   <translation>决策正确率</translation>
  </message>
  <message>
   <source>The share of cases handed to a person.</source>
   <translation>交由人工处理的样本比例。</translation>
  </message>
  <message>
   <source>p(truth)</source>
   <translation>p(真实类别)</translation>
  </message>
  <message>
   <source>{action} (today {share:.1%})</source>
   <translation>{action}（现行 {share:.1%}）</translation>
  </message>
  <message>
   <source>Wrong decisions among those not deferred.</source>
   <translation>未延迟的决策中错误所占的比例。</translation>
  </message>
  <message>
   <source>Mistakes</source>
   <translation>误判样本</translation>
  </message>
  <message>
   <source>Switched from today</source>
   <translation>与现行规则不同</translation>
  </message>
  <message>
   <source>Deferred</source>
   <translation>已延迟</translation>
  </message>
  <message>
   <source>Decided “{action}”</source>
   <translation>决策为“{action}”</translation>
  </message>
  <message>
   <source>Errors by method</source>
   <translation>各方法的错误</translation>
  </message>
  <message>
   <source>Errors against the cost ratio</source>
   <translation>错误随代价比的变化</translation>
  </message>
  <message>
   <source>Today</source>
   <translation>现行</translation>
  </message>
  <message>
   <source>With these losses, no method defers any case.</source>
   <translation>在当前损失下，没有方法会对任何样本延迟决策。</translation>
  </message>
  <message>
   <source>This plot needs a method that gives every case a probability.</source>
   <translation>此图需要能为每个样本给出概率的方法。</translation>
  </message>
  <message>
   <source>High-cost error</source>
   <translation>高代价误分类</translation>
  </message>
  <message>
   <source>Any decision when truly “{truth}”</source>
   <translation>实为“{truth}”时的任何决策</translation>
  </message>
  <message>
   <source>A prediction is judged by its squared error, so too high and too low count alike, and one large error counts more than several small ones. The typical error is the root of their mean (RMSE).</source>
   <translation>预测按平方误差评判，因此偏高与偏低同等对待，一个大误差比几个小误差影响更大。典型误差是平方误差均值的平方根（RMSE）。</translation>
  </message>
  <message>
   <source>All the others together</source>
   <translation>其余各项合计</translation>
  </message>
  <message>
   <source>“{action}” when truly “{truth}”</source>
   <translation>实为“{truth}”时“{action}”</translation>
  </message>
  <message>
   <source>Any mistake when truly “{truth}”</source>
   <translation>实为“{truth}”时的任何错误</translation>
  </message>
  <message>
   <source>The gains</source>
   <translation>收益</translation>
  </message>
  <message>
   <source>The costs</source>
   <translation>代价</translation>
  </message>
  <message>
   <source>These are the largest losses. The settings at the end list them all.</source>
   <translation>这里只列出最大的几项损失，全部损失见文末的设置。</translation>
  </message>
  <message>
   <source>Reviewers take a wrong action in {error:.3g}% of their cases. That adds to the cost of a review.</source>
   <translation>复核人在 {error:.3g}% 的样本上采取错误的行动，这会增加复核的代价。</translation>
  </message>
  <message>
   <source>How errors are counted</source>
   <translation>误差的计算方式</translation>
  </message>
  <message>
   <source>Every mistake costs 1, and a right decision costs nothing.</source>
   <translation>每个错误的代价均为 1，正确决策没有代价。</translation>
  </message>
  <message>
   <source>The column “{name}” is called “{label}” in this report.</source>
   <translation>列“{name}”在本报告中称为“{label}”。</translation>
  </message>
  <message>
   <source>Every other outcome costs nothing.</source>
   <translation>其余情况均没有代价。</translation>
  </message>
  <message>
   <source>{low} to {high}</source>
   <translation>{low} 至 {high}</translation>
  </message>
  <message>
   <source>A known “{name}”</source>
   <translation>已知的“{name}”</translation>
  </message>
  <message>
   <source>A new “{name}”</source>
   <translation>新的“{name}”</translation>
  </message>
  <message>
   <source>Each case has its own costs, and so its own cut-offs. For example, these real cases get each action at these probabilities of “{name}”:</source>
   <translation>每个样本的代价不同，因此阈值也不同。例如，以下真实样本在“{name}”的概率处于下列范围时得到各行动：</translation>
  </message>
  <message>
   <source>A case gets each action at these probabilities of “{name}”:</source>
   <translation>样本在“{name}”的概率处于下列范围时得到各行动：</translation>
  </message>
  <message>
   <source>never</source>
   <translation>从不</translation>
  </message>
  <message>
   <source>always</source>
   <translation>总是</translation>
  </message>
  <message>
   <source>below {high}</source>
   <translation>低于 {high}</translation>
  </message>
  <message>
   <source>above {low}</source>
   <translation>高于 {low}</translation>
  </message>
  <message>
   <source>{cost}: about</source>
   <translation>{cost}：约</translation>
  </message>
  <message>
   <source>Whatever that probability is, the case gets “{action}”.</source>
   <translation>无论该概率是多少，样本都得到“{action}”。</translation>
  </message>
  <message>
   <source>Case</source>
   <translation>样本</translation>
  </message>
  <message>
   <source>Cut-offs</source>
   <translation>阈值</translation>
  </message>
  <message>
   <source>Below {high}, the case gets “{action}”.</source>
   <translation>低于 {high} 时，样本得到“{action}”。</translation>
  </message>
  <message>
   <source>Above {low}, it gets “{action}”.</source>
   <translation>高于 {low} 时，得到“{action}”。</translation>
  </message>
  <message>
   <source>From {low} to {high}, it gets “{action}”.</source>
   <translation>在 {low} 至 {high} 之间时，得到“{action}”。</translation>
  </message>
  <message>
   <source>Blanks occur in {count:,} of the {total:,} columns in use.</source>
   <translation>所用的 {total:,} 列中，{count:,} 列有空白。</translation>
  </message>
  <message>
   <source>In {count:,} of the rows a formula has no value, so their cost is filled in with the formula's median.</source>
   <translation>有 {count:,} 行的公式没有值，因此其代价用公式的中位数填补。</translation>
  </message>
  <message>
   <source>The table has {rows:,} rows. The model learned from {learned:,} of them, and {tested:,} were tested.</source>
   <translation>表中有 {rows:,} 行。模型从其中 {learned:,} 行学习，{tested:,} 行经过了测试。</translation>
  </message>
  <message>
   <source>Blanks and filled-in values</source>
   <translation>空白与填补的值</translation>
  </message>
  <message>
   <source>The row is left out.</source>
   <translation>该行被排除。</translation>
  </message>
  <message>
   <source>The formula takes its median.</source>
   <translation>公式取其中位数。</translation>
  </message>
  <message>
   <source>An override sees it as blank.</source>
   <translation>强制规则将其视为空白。</translation>
  </message>
  <message>
   <source>These cases form a group of their own.</source>
   <translation>这些样本自成一组。</translation>
  </message>
  <message>
   <source>The settings have these codes read as blanks: {codes}.</source>
   <translation>按照设置，这些代码被读作空白：{codes}。</translation>
  </message>
  <message>
   <source>Outliers and codes for missing</source>
   <translation>异常值与缺失代码</translation>
  </message>
  <message>
   <source>An outlier lies far from the other values, beyond a wide gap. It may be an error, or real. A probable code is a number such as -999 that often stands for “missing”. The study took both as ordinary numbers. To treat one as a blank, list it as a missing code in the import options, and run again.</source>
   <translation>异常值远离其他值，且与它们之间有很大的间隔。它可能是错误，也可能是真实的。疑似代码是像 -999 这样常用来表示“缺失”的数字。本研究将两者都当作普通数字。若要将其视为空白，请在导入选项中把它列为缺失代码，然后重新运行。</translation>
  </message>
  <message>
   <source>{name} (in a formula)</source>
   <translation>{name}（用于公式）</translation>
  </message>
  <message>
   <source>{name} (the target)</source>
   <translation>{name}（目标）</translation>
  </message>
  <message>
   <source>The earliest rows cannot be tested, since no rows come before them.</source>
   <translation>最早的行之前没有其他行，因此无法测试。</translation>
  </message>
  <message>
   <source>The rows of each class: {sizes}.</source>
   <translation>各类别的行数：{sizes}。</translation>
  </message>
  <message>
   <source>Of the {count:,} classes, the largest is {largest}, and the smallest is {smallest}.</source>
   <translation>在 {count:,} 个类别中，最大的是{largest}，最小的是{smallest}。</translation>
  </message>
  <message>
   <source>The table lists the {count} with the most.</source>
   <translation>表中列出空白最多的 {count} 列。</translation>
  </message>
  <message>
   <source>Blanks</source>
   <translation>空白数</translation>
  </message>
  <message>
   <source>Share</source>
   <translation>占比</translation>
  </message>
  <message>
   <source>Treatment</source>
   <translation>处理方式</translation>
  </message>
  <message>
   <source>The model does not rely on this column.</source>
   <translation>模型不依赖此列。</translation>
  </message>
  <message>
   <source>The table lists {count} of the {total:,} such columns.</source>
   <translation>这样的列共有 {total:,} 列，表中列出 {count} 列。</translation>
  </message>
  <message>
   <source>Probable code</source>
   <translation>疑似代码</translation>
  </message>
  <message>
   <source>Outlier</source>
   <translation>异常值</translation>
  </message>
  <message>
   <source>Finding</source>
   <translation>发现</translation>
  </message>
  <message>
   <source>Most other values</source>
   <translation>其余大多数值</translation>
  </message>
  <message>
   <source>It is read as a text without words.</source>
   <translation>视为不含词语的文本。</translation>
  </message>
  <message>
   <source>No column in use has an outlier, or a number that looks like a code for missing.</source>
   <translation>所用的列中没有异常值，也没有疑似缺失代码的数字。</translation>
  </message>
  <message>
   <source>The model averages over the usual values.</source>
   <translation>模型对常见取值的结果取平均。</translation>
  </message>
  <message>
   <source>Not shown</source>
   <translation>不显示</translation>
  </message>
  <message>
   <source>No column in use has a blank.</source>
   <translation>所用的列中没有空白。</translation>
  </message>
  <message>
   <source>It is filled in with the column's median.</source>
   <translation>用该列的中位数填补。</translation>
  </message>
  <message>
   <source>The model learns what a blank means.</source>
   <translation>模型会学习空白的含义。</translation>
  </message>
  <message>
   <source>At most {limit} of the cases in a file get “{action}”.</source>
   <translation>一个文件中得到“{action}”的样本至多为 {limit}。</translation>
  </message>
  <message>
   <source>They are those where it is expected to save most: in the study, over {amount} each. That amount, and any cut-off with it, shifts somewhat from file to file.</source>
   <translation>它们是预计节省最多的样本：在本研究中，每个都超过 {amount}。这一数额以及相应的阈值会随文件略有变化。</translation>
  </message>
  <message>
   <source>A case with “{test}” gets “{action}”.</source>
   <translation>满足“{test}”的样本得到“{action}”。</translation>
  </message>
  <message>
   <source>The settings at the end list {count:,} more.</source>
   <translation>文末的设置中还列有 {count:,} 项。</translation>
  </message>
  <message>
   <source>The model predicts “{target}” from the attributes of the case.</source>
   <translation>模型根据样本的属性预测“{target}”。</translation>
  </message>
  <message>
   <source>No model is used. A case gets “{action}”.</source>
   <translation>不使用模型。样本得到“{action}”。</translation>
  </message>
  <message>
   <source>The model estimates the probability that a case is “{name}”.</source>
   <translation>模型估计样本为“{name}”的概率。</translation>
  </message>
  <message>
   <source>The model estimates the probability of each class.</source>
   <translation>模型估计各类别的概率。</translation>
  </message>
  <message>
   <source>The most probable class is chosen.</source>
   <translation>选择概率最高的类别。</translation>
  </message>
  <message>
   <source>No case gets “{action}”, since its capacity is 0.</source>
   <translation>“{action}”的容量为 0，因此没有样本得到它。</translation>
  </message>
  <message>
   <source>On average, at most {limit} of the cases in a file get “{action}”.</source>
   <translation>平均而言，一个文件中得到“{action}”的样本至多为 {limit}。</translation>
  </message>
  <message>
   <source>Every other case gets “{action}”.</source>
   <translation>其余样本都得到“{action}”。</translation>
  </message>
  <message>
   <source>The decision rule</source>
   <translation>决策规则</translation>
  </message>
  <message>
   <source>Every case gets the mean “{target}”, which is {mean}.</source>
   <translation>每个样本都得到“{target}”的均值，即 {mean}。</translation>
  </message>
  <message>
   <source>Each prediction comes with an interval that should hold the truth 9 times in 10.</source>
   <translation>每个预测都附有一个区间，十次中应有九次包含真实值。</translation>
  </message>
  <message>
   <source>The action with the highest expected gain is chosen.</source>
   <translation>选择期望收益最高的行动。</translation>
  </message>
  <message>
   <source>The action with the lowest expected cost is chosen.</source>
   <translation>选择期望代价最低的行动。</translation>
  </message>
  <message>
   <source>The tested cases did not need more than that.</source>
   <translation>测试样本所需的数量未超过此限。</translation>
  </message>
  <message>
   <source>To keep to that, a case gets it only if it is expected to save over {amount}.</source>
   <translation>为遵守此限，只有预计节省超过 {amount} 的样本才会得到该行动。</translation>
  </message>
  <message>
   <source>Override, whatever the model says: {rule} That decides {count:,} of the {rows:,} rows.</source>
   <translation>强制规则，不论模型如何判断：{rule}它决定了 {rows:,} 行中的 {count:,} 行。</translation>
  </message>
  <message>
   <source>Where several overrides match a case, the first decides.</source>
   <translation>若多条强制规则同时适用于一个样本，以第一条为准。</translation>
  </message>
  <message>
   <source>A case like those whose outcome a past action hid gets that action again.</source>
   <translation>若样本与那些结果被过去的行动所掩盖的样本相似，则仍得到该行动。</translation>
  </message>
  <message>
   <source>A case that lies far from every training row gets “{action}”.</source>
   <translation>远离所有训练行的样本得到“{action}”。</translation>
  </message>
  <message>
   <source>Today's rule, for comparison: {rule}</source>
   <translation>用于比较的现行规则：{rule}</translation>
  </message>
  <message>
   <source>How a case is predicted</source>
   <translation>预测方式</translation>
  </message>
  <message>
   <source>This method has no probability for each case, and so no cut-offs.</source>
   <translation>此方法不为每个样本给出概率，因此没有阈值。</translation>
  </message>
  <message>
   <source>The tested share is slightly higher, since each fold's count is rounded up.</source>
   <translation>测试中的比例略高，因为每折的个数向上取整。</translation>
  </message>
  <message>
   <source>Today's rule, for comparison, is the decisions recorded in “{name}”.</source>
   <translation>用于比较的现行规则是“{name}”中记录的决策。</translation>
  </message>
  <message>
   <source>These methods do not keep the direction of {names}, so they are not recommended, whatever their loss: {methods}.</source>
   <translation>以下方法不能保持{names}的方向，因此无论损失多少都不予推荐：{methods}。</translation>
  </message>
  <message>
   <source>Keeps directions</source>
   <translation>保持方向</translation>
  </message>
  <message>
   <source>Only a method that keeps them can be recommended.</source>
   <translation>只有能保持方向的方法才会被推荐。</translation>
  </message>
  <message>
   <source>No</source>
   <translation>否</translation>
  </message>
  <message>
   <source>Yes</source>
   <translation>是</translation>
  </message>
  <message>
   <source>Each attribute in turn is set to one value for a sample of the training rows, and the estimates are averaged (partial dependence). That shows how the model behaves, not what causes the outcome. The values span the middle 95% of a number, or a category's commonest levels.</source>
   <translation>依次将训练行样本的每个属性设为同一个值，再对估计取平均（部分依赖）。这反映模型的行为，而非结果的成因。取值范围是数值的中间 95%，或类别型属性最常见的取值。</translation>
  </message>
  <message>
   <source>A report quotes no words of a text, so it shows no effect for {names}. The window shows the most telling words.</source>
   <translation>报告不引用文本中的词语，因此不显示{names}的影响。窗口中会显示最具区分力的词语。</translation>
  </message>
  <message>
   <source>The effect of each main attribute</source>
   <translation>各主要属性的影响</translation>
  </message>
  <message>
   <source>Each plot shows the {count} estimates that its attribute moves most.</source>
   <translation>每幅图显示受该属性影响最大的 {count} 个估计。</translation>
  </message>
  <message>
   <source>Attribute</source>
   <translation>属性</translation>
  </message>
  <message>
   <source>Estimate</source>
   <translation>估计</translation>
  </message>
  <message>
   <source>Lowest</source>
   <translation>最低</translation>
  </message>
  <message>
   <source>At the value</source>
   <translation>对应取值</translation>
  </message>
  <message>
   <source>Highest</source>
   <translation>最高</translation>
  </message>
  <message>
   <source>Identifiers, names or dates</source>
   <translation>标识符、名称或日期</translation>
  </message>
  <message>
   <source>{reason}: {names}.</source>
   <translation>{reason}：{names}。</translation>
  </message>
  <message>
   <source>Protected</source>
   <translation>受保护</translation>
  </message>
  <message>
   <source>Used to make the folds</source>
   <translation>用于分折</translation>
  </message>
  <message>
   <source>Ignored by choice</source>
   <translation>手动忽略</translation>
  </message>
  <message>
   <source>Texts whose words do not predict the target</source>
   <translation>词语无法预测目标的文本</translation>
  </message>
  <message>
   <source>Rows with no “{name}”: {count:,}.</source>
   <translation>没有“{name}”的行：{count:,}。</translation>
  </message>
  <message>
   <source>Rows whose outcome a past decision hid or changed: {count:,}.</source>
   <translation>结果被过去的决策掩盖或改变的行：{count:,}。</translation>
  </message>
  <message>
   <source>Rows outside the sample: {count:,}.</source>
   <translation>未被抽中的行：{count:,}。</translation>
  </message>
  <message>
   <source>Rows that cleaning removed: {count:,}.</source>
   <translation>清洗时移除的行：{count:,}。</translation>
  </message>
  <message>
   <source>Known only after the decision</source>
   <translation>决策之后才能知道</translation>
  </message>
  <message>
   <source>The capacities rule out {actions} for every case, so the baseline does without. Using them on cases picked at random would do {amount} per case better than the baseline, with no model.</source>
   <translation>容量不允许对所有样本都采取{actions}，因此基线不使用它。即使没有模型，把容量用在随机抽取的样本上，每样本也比基线好 {amount}。</translation>
  </message>
  <message>
   <source>Today's rule breaks a capacity: it gives “{action}” to {used:.1%} of the cases, and the limit is {limit:.1%}.</source>
   <translation>现行规则超出了容量：它对 {used:.1%} 的样本采取“{action}”，而上限为 {limit:.1%}。</translation>
  </message>
  <message>
   <source>Today's rule breaks a capacity: it gives “{action}” to {used:,.0f} cases, and the limit is {limit:,.0f}.</source>
   <translation>现行规则超出了容量：它对 {used:,.0f} 个样本采取“{action}”，而上限为 {limit:,.0f}。</translation>
  </message>
  <message>
   <source>The methods must keep to it, so the comparison is not on equal terms.</source>
   <translation>各方法必须遵守该容量，因此比较的条件并不对等。</translation>
  </message>
  <message>
   <source>{method} {known} for a known “{name}”, and {new} for a new one.</source>
   <translation>{method}对已知的“{name}”{known}，对新的则{new}。</translation>
  </message>
  <message>
   <source>Keep {rival}, which not even the best method, {method}, beats.</source>
   <translation>请继续{rival}，即使最好的方法{method}也不比它好。</translation>
  </message>
  <message>
   <source>{measure}: known “{name}”</source>
   <translation>{measure}：已知的“{name}”</translation>
  </message>
  <message>
   <source>{measure}: new “{name}”</source>
   <translation>{measure}：新的“{name}”</translation>
  </message>
  <message>
   <source>It {known} for a known “{name}”, and {new} for a new one.</source>
   <translation>它对已知的“{name}”{known}，对新的则{new}。</translation>
  </message>
  <message>
   <source>Use {method}, which clearly beats {rival}.</source>
   <translation>建议使用{method}，它明显优于{rival}。</translation>
  </message>
  <message>
   <source>Use {method}, though it clearly beats {rival} only for a known “{name}”.</source>
   <translation>建议使用{method}，但它只对已知的“{name}”明显优于{rival}。</translation>
  </message>
  <message>
   <source>Use {method}, though it clearly beats {rival} only for a new “{name}”.</source>
   <translation>建议使用{method}，但它只对新的“{name}”明显优于{rival}。</translation>
  </message>
  <message>
   <source>Within the capacities, which rule out {rival}, use {method}.</source>
   <translation>容量限制不允许{rival}，在此限制内建议使用{method}。</translation>
  </message>
  <message>
   <source>Use {method}, though it does not clearly beat {rival}.</source>
   <translation>建议使用{method}，但它并未明显优于{rival}。</translation>
  </message>
  <message>
   <source>{method} may beat {rival}, but not clearly.</source>
   <translation>{method}可能优于{rival}，但并不明显。</translation>
  </message>
  <message>
   <source>For a known “{name}” it {advantage} (95% interval: {low} to {high}).</source>
   <translation>对已知的“{name}”，它{advantage}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>For a new “{name}” it {advantage} (95% interval: {low} to {high}).</source>
   <translation>对新的“{name}”，它{advantage}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>A known “{name}” goes on as in its rows so far, and a new one is like the others. Unless a figure says otherwise, it is for a new “{name}”.</source>
   <translation>已知的“{name}”今后与其已有的行一致，新的则与其他的相似。除非另有说明，各数值针对新的“{name}”。</translation>
  </message>
  <message>
   <source>Every new case has a “{name}” that the table has too, as the settings state.</source>
   <translation>如设置所述，每个新样本的“{name}”都已在表中出现过。</translation>
  </message>
  <message>
   <source>Only the verdict is for a new “{name}”, and it does not allow for a change over time.</source>
   <translation>只有结论针对新的“{name}”，且它未考虑随时间的变化。</translation>
  </message>
  <message>
   <source>The figure for a known “{name}” does not allow for a change over time.</source>
   <translation>针对已知“{name}”的数值未考虑随时间的变化。</translation>
  </message>
  <message>
   <source>The figure for a new “{name}” does not allow for a change over time.</source>
   <translation>针对新“{name}”的数值未考虑随时间的变化。</translation>
  </message>
  <message>
   <source>With {rival}: {amount}</source>
   <translation>{rival}：{amount}</translation>
  </message>
  <message>
   <source>Loss</source>
   <translation>损失</translation>
  </message>
  <message>
   <source>Expected loss</source>
   <translation>期望损失</translation>
  </message>
  <message>
   <source>Saving</source>
   <translation>节省量</translation>
  </message>
  <message>
   <source>95% interval</source>
   <translation>95% 区间</translation>
  </message>
  <message>
   <source>Typical error</source>
   <translation>典型误差</translation>
  </message>
  <message>
   <source>Defer</source>
   <translation>延迟决策</translation>
  </message>
  <message>
   <source>Deferring thresholds</source>
   <translation>延迟决策阈值</translation>
  </message>
  <message>
   <source>Region</source>
   <translation>区域</translation>
  </message>
  <message>
   <source>Share of distance</source>
   <translation>距离占比</translation>
  </message>
  <message>
   <source>Relevance</source>
   <translation>相关度</translation>
  </message>
  <message>
   <source>Reliance</source>
   <translation>依赖度</translation>
  </message>
  <message>
   <source>Held-out case</source>
   <translation>留出样本</translation>
  </message>
  <message>
   <source>A column that is used to measure how alike two rows are.</source>
   <translation>用于衡量两行相似程度的列。</translation>
  </message>
  <message>
   <source>What a decision costs, given the truth. Any unit will do, such as money or hours.</source>
   <translation>给定真实值时某个决策的代价。单位不限，如金额或工时。</translation>
  </message>
  <message>
   <source>An action's losses, averaged by the probability of each class.</source>
   <translation>某个行动的损失按各类别概率加权的平均值。</translation>
  </message>
  <message>
   <source>How much less a method loses than today's rule, or than one action for every case.</source>
   <translation>与现行规则或对所有样本采取同一行动相比，某方法少损失多少。</translation>
  </message>
  <message>
   <source>The range in which the true figure lies, with 95% confidence.</source>
   <translation>真实数值以 95% 的置信度所在的范围。</translation>
  </message>
  <message>
   <source>The root of the mean squared error (RMSE), in the target's units.</source>
   <translation>均方根误差（RMSE），单位与目标相同。</translation>
  </message>
  <message>
   <source>A mistake of the dearest kind.</source>
   <translation>代价最高的那一类错误。</translation>
  </message>
  <message>
   <source>Hand the case to a person instead of deciding it.</source>
   <translation>不作判定，将样本交由人工处理。</translation>
  </message>
  <message>
   <source>The largest share of cases to defer. Those that gain most from it come first.</source>
   <translation>延迟决策样本的最大比例。获益最多的样本优先。</translation>
  </message>
  <message>
   <source>The probabilities between which deferring is cheapest.</source>
   <translation>概率介于两者之间时，延迟决策的代价最低。</translation>
  </message>
  <message>
   <source>How many neighbours vote. Automatic picks the K with the least loss inside the training rows.</source>
   <translation>参与投票的近邻个数。“自动”会选取在训练行内损失最小的 K。</translation>
  </message>
  <message>
   <source>A ball around a training row that holds rows of one class only.</source>
   <translation>以某个训练行为中心、只包含同一类别各行的球。</translation>
  </message>
  <message>
   <source>A case inside covers of one class only lies in that class's region.</source>
   <translation>只落在某一类别的覆盖内的样本，属于该类别的区域。</translation>
  </message>
  <message>
   <source>The boundary holds the cases in no cover, or in covers of several classes.</source>
   <translation>边界域包含不属于任何覆盖、或同时落在多个类别的覆盖内的样本。</translation>
  </message>
  <message>
   <source>How much of the mean squared distance comes from this attribute.</source>
   <translation>平均平方距离中有多少来自此属性。</translation>
  </message>
  <message>
   <source>How much this attribute tells about the target, as a share of what all of them tell.</source>
   <translation>此属性提供的目标信息占全部属性所提供信息的比例。</translation>
  </message>
  <message>
   <source>This attribute's share of what moves the recommended model's estimates.</source>
   <translation>在影响推荐模型估计值的因素中，该属性所占的份额。</translation>
  </message>
  <message>
   <source>The rows are split into folds. Each is held out in turn and decided from the others.</source>
   <translation>将各行分成若干折，每折轮流留出，并依据其余各折来判定。</translation>
  </message>
  <message>
   <source>A row that was decided by a model that never saw it.</source>
   <translation>由从未见过它的模型来判定的行。</translation>
  </message>
  <message>
   <source>Runs the study again with other folds, to show how much the results vary.</source>
   <translation>换一种分折重新运行研究，以显示结果的波动程度。</translation>
  </message>
  <message>
   <source>A random part of the rows, with the same class shares as the whole.</source>
   <translation>随机抽取的部分行，各类别比例与整体相同。</translation>
  </message>
  <message>
   <source>Two rows of different classes that are each other's nearest. They are often noise.</source>
   <translation>类别不同且互为最近邻的两行，往往是噪声。</translation>
  </message>
  <message>
   <source>A few training rows that are enough to label all the others rightly.</source>
   <translation>足以正确判定其余所有训练行的少量训练行。</translation>
  </message>
  <message>
   <source>Whether cases given a probability of 30% turn out so 30% of the time.</source>
   <translation>被赋予 30% 概率的样本，是否确有 30% 如此。</translation>
  </message>
  <message>
   <source>Results by “{name}”</source>
   <translation>按“{name}”分组的结果</translation>
  </message>
  <message>
   <source>Groups of fewer than {count} cases are not listed.</source>
   <translation>少于 {count} 个样本的组未列出。</translation>
  </message>
  <message>
   <source>“{name}” decided wrongly</source>
   <translation>被错判的“{name}”</translation>
  </message>
  <message>
   <source>In brackets, the 95% interval.</source>
   <translation>括号内为 95% 区间。</translation>
  </message>
  <message>
   <source>OK: these cases are like the study's, as far as {count:,} of them can show.</source>
   <translation>正常：就这 {count:,} 个样本所能显示的而言，它们与研究中的样本相似。</translation>
  </message>
  <message>
   <source>“{name}” is the same in every row.</source>
   <translation>“{name}”在每一行都相同。</translation>
  </message>
  <message>
   <source>The reviewers' decisions cost {amount} per case more than the losses assume. That is not the model's error.</source>
   <translation>复核人的决策比损失设定所假设的每样本多损失 {amount}。这不是模型的错误。</translation>
  </message>
  <message>
   <source>Among {cases}, {observed:.1%} are “{name}”, where {expected:.1%} were expected.</source>
   <translation>在{cases}中，{observed:.1%} 为“{name}”，而预期为 {expected:.1%}。</translation>
  </message>
  <message>
   <source>The real figure is of {count:,} new cases, and comes to {total} in all.</source>
   <translation>实际数字来自 {count:,} 个新样本，合计 {total}。</translation>
  </message>
  <message>
   <source>Rows whose outcome counts as unknown, since their action hid or changed it as in the study: {count:,}.</source>
   <translation>与研究中一样，结果被所采取的行动掩盖或改变、因而视为未知的行：{count:,}。</translation>
  </message>
  <message>
   <source>Broken: do not use these decisions. {why}</source>
   <translation>数据有误：请勿使用这些决策。{why}</translation>
  </message>
  <message>
   <source>Check before you use these decisions. {why}</source>
   <translation>使用这些决策前请先检查。{why}</translation>
  </message>
  <message>
   <source>OK, but these are too few cases to show whether anything has changed.</source>
   <translation>正常，但样本太少，无法显示是否有变化。</translation>
  </message>
  <message>
   <source>“{name}” is blank in {share:.0%} of the rows.</source>
   <translation>“{name}”在 {share:.0%} 的行中为空。</translation>
  </message>
  <message>
   <source>“{name}” is typically {factor} times what it was. Is it in other units?</source>
   <translation>“{name}”通常是原来的 {factor} 倍。是否用了别的单位？</translation>
  </message>
  <message>
   <source>“{name}” is nearly all levels that training hardly saw. Is it coded in another way?</source>
   <translation>“{name}”几乎全是训练时很少见到的水平。是否用了别的编码？</translation>
  </message>
  <message>
   <source>Changed, but not used by the model: {names}.</source>
   <translation>已变化但模型未使用：{names}。</translation>
  </message>
  <message>
   <source>All cases with outcomes</source>
   <translation>所有已知结果的样本</translation>
  </message>
  <message>
   <source>the action “{action}”</source>
   <translation>行动为“{action}”</translation>
  </message>
  <message>
   <source>the {count:,} cases with outcomes</source>
   <translation>已知结果的 {count:,} 个样本</translation>
  </message>
  <message>
   <source>the {count:,} cases with {segment}</source>
   <translation>{segment} 的 {count:,} 个样本</translation>
  </message>
  <message>
   <source>Among {cases}, the mean of “{name}” is {observed}, where {expected} was expected.</source>
   <translation>在{cases}中，“{name}”的均值为 {observed}，而预期为 {expected}。</translation>
  </message>
  <message>
   <source>promised by the study</source>
   <translation>（研究的承诺）</translation>
  </message>
  <message>
   <source>real</source>
   <translation>（实际）</translation>
  </message>
  <message>
   <source>expected for these cases</source>
   <translation>（这些样本的预期）</translation>
  </message>
  <message>
   <source>The file has the truth: MAE {mae:.4g}, RMSE {rmse:.4g}, R² {r2:.3f}.</source>
   <translation>文件含有真实值：MAE {mae:.4g}，RMSE {rmse:.4g}，R² {r2:.3f}。</translation>
  </message>
  <message>
   <source>Rows with this notice: {count:,}. {notice}</source>
   <translation>带此提示的行数：{count:,}。{notice}</translation>
  </message>
  <message>
   <source>Changed since the study: {names}.</source>
   <translation>与研究时相比发生变化的有：{names}。</translation>
  </message>
  <message>
   <source>The real result is worse than expected, by more than chance.</source>
   <translation>实际结果比预期差，且超出偶然范围。</translation>
  </message>
  <message>
   <source>Rows seen in training, which count in no real loss: {count:,}.</source>
   <translation>训练时见过的行（不计入实际损失）：{count:,}。</translation>
  </message>
  <message>
   <source>OK: nothing that the decisions depend on has changed.</source>
   <translation>正常：决策所依赖的内容没有变化。</translation>
  </message>
  <message>
   <source>“{action}” went from {before:.0%} to {after:.0%} of the cases.</source>
   <translation>“{action}”所占的比例从 {before:.0%} 变为 {after:.0%}。</translation>
  </message>
  <message>
   <source>{measure}, where the outcome is known</source>
   <translation>{measure}（已知结果的样本）</translation>
  </message>
  <message>
   <source>{measure}, in the whole file</source>
   <translation>{measure}（整个文件）</translation>
  </message>
  <message>
   <source>What the model expected of the same cases.</source>
   <translation>模型对同一批样本的预期。</translation>
  </message>
  <message>
   <source>The population stability index. Above 0.1 is commonly called a shift, and above 0.25 a large one.</source>
   <translation>群体稳定性指数。通常超过 0.1 称为偏移，超过 0.25 称为较大偏移。</translation>
  </message>
  <message>
   <source>Decisions against the truth</source>
   <translation>决策与真实值的对照</translation>
  </message>
  <message>
   <source>Outcomes</source>
   <translation>实际结果</translation>
  </message>
  <message>
   <source>Actions</source>
   <translation>行动</translation>
  </message>
  <message>
   <source>Drift</source>
   <translation>漂移</translation>
  </message>
  <message>
   <source>broken</source>
   <translation>数据有误</translation>
  </message>
  <message>
   <source>moved</source>
   <translation>已变化</translation>
  </message>
  <message>
   <source>“{name}” then and now</source>
   <translation>“{name}”的过去与现在</translation>
  </message>
  <message>
   <source>The share of the rows in each range or level.</source>
   <translation>每个区间或水平的行所占的比例。</translation>
  </message>
  <message>
   <source>How the attributes have moved</source>
   <translation>各属性的变化</translation>
  </message>
  <message>
   <source>Segment</source>
   <translation>细分</translation>
  </message>
  <message>
   <source>Outcome</source>
   <translation>结果</translation>
  </message>
  <message>
   <source>Observed</source>
   <translation>观测值</translation>
  </message>
  <message>
   <source>Expected</source>
   <translation>预期</translation>
  </message>
  <message>
   <source>Beyond chance</source>
   <translation>超出偶然</translation>
  </message>
  <message>
   <source>Action</source>
   <translation>行动</translation>
  </message>
  <message>
   <source>In this file</source>
   <translation>本文件</translation>
  </message>
  <message>
   <source>Share of the rows</source>
   <translation>行的比例</translation>
  </message>
  <message>
   <source>The model's decisions</source>
   <translation>模型的决策</translation>
  </message>
  <message>
   <source>In the study</source>
   <translation>研究中</translation>
  </message>
  <message>
   <source>Model {id} was fitted on {date}, from {rows:,} rows.</source>
   <translation>模型 {id} 于 {date} 用 {rows:,} 行数据拟合。</translation>
  </message>
  <message>
   <source>Every scored file gives this identifier in its column “model_id”. It changes with the training rows, the method, and any setting that can change a decision.</source>
   <translation>每个已判定文件都在“model_id”列中给出这个标识符。训练行、方法或任何可能改变决策的设置一变，它就会改变。</translation>
  </message>
  <message>
   <source>Model {id} was fitted by an earlier TriCover, from {rows:,} rows.</source>
   <translation>模型 {id} 由较早版本的 TriCover 用 {rows:,} 行数据拟合。</translation>
  </message>
  <message>
   <source>Model identifier</source>
   <translation>模型标识符</translation>
  </message>
  <message>
   <source>Fitted on</source>
   <translation>拟合日期</translation>
  </message>
  <message>
   <source>Training rows</source>
   <translation>训练行数</translation>
  </message>
  <message>
   <source>Data</source>
   <translation>数据</translation>
  </message>
  <message>
   <source>Checksum of the data (SHA-256)</source>
   <translation>数据的校验和（SHA-256）</translation>
  </message>
  <message>
   <source>Report written by</source>
   <translation>报告生成程序</translation>
  </message>
  <message>
   <source>Item</source>
   <translation>项目</translation>
  </message>
  <message>
   <source>The model's identity</source>
   <translation>模型标识</translation>
  </message>
  <message>
   <source>{doing} when the truth is “{truth}” costs {amount}.</source>
   <translation>真实类别为“{truth}”时，{doing}的代价为 {amount}。</translation>
  </message>
  <message>
   <source>{doing} costs {amount}, whatever the truth.</source>
   <translation>无论真实类别如何，{doing}的代价都为 {amount}。</translation>
  </message>
  <message>
   <source>{low} to {high}, on average {mean}</source>
   <translation>{low} 至 {high}，平均 {mean}</translation>
  </message>
  <message>
   <source>“{action}” from {low:.3g} to {high:.3g}.</source>
   <translation>介于 {low:.3g} 与 {high:.3g} 之间时：“{action}”。</translation>
  </message>
  <message>
   <source>Within the capacity ({method}):</source>
   <translation>在容量限制下（{method}）：</translation>
  </message>
  <message>
   <source>{amount}, with the reviewers' errors</source>
   <translation>{amount}（含复核人的错误）</translation>
  </message>
  <message>
   <source>{doing} when the truth is “{truth}” gains {amount}.</source>
   <translation>真实类别为“{truth}”时，{doing}的收益为 {amount}。</translation>
  </message>
  <message>
   <source>{doing} gains {amount}, whatever the truth.</source>
   <translation>无论真实类别如何，{doing}的收益都为 {amount}。</translation>
  </message>
  <message>
   <source>{formula}: {amount}</source>
   <translation>{formula}：{amount}</translation>
  </message>
  <message>
   <source>Deciding “{action}”</source>
   <translation>判为“{action}”</translation>
  </message>
  <message>
   <source>Deferring</source>
   <translation>延迟决策</translation>
  </message>
  <message>
   <source>“{action}” at any probability.</source>
   <translation>无论概率多少：“{action}”。</translation>
  </message>
  <message>
   <source>“{action}” when the probability of “{name}” is above {low:.3g}.</source>
   <translation>“{name}”的概率高于 {low:.3g} 时：“{action}”。</translation>
  </message>
  <message>
   <source>“{action}” when it is below {high:.3g}.</source>
   <translation>低于 {high:.3g} 时：“{action}”。</translation>
  </message>
  <message>
   <source>For an average case, within the capacity ({method}):</source>
   <translation>对平均样本，在容量限制下（{method}）：</translation>
  </message>
  <message>
   <source>Deferring always wins, whatever the data say. Check the losses.</source>
   <translation>无论数据如何，延迟决策总是最优。请检查损失。</translation>
  </message>
  <message>
   <source>Deciding “{action}” always wins, whatever the data say. Check the losses.</source>
   <translation>无论数据如何，判为“{action}”总是最优。请检查损失。</translation>
  </message>
  <message>
   <source>A right decision costs more than a wrong one. Check the losses.</source>
   <translation>正确决策的代价高于错误决策。请检查损失。</translation>
  </message>
  <message>
   <source>For an average case:</source>
   <translation>对平均样本：</translation>
  </message>
  <message>
   <source>Deferring never pays at these losses.</source>
   <translation>在当前损失下，延迟决策从不划算。</translation>
  </message>
  <message>
   <source>“{action}” only where it saves over {amount}.</source>
   <translation>仅当节省超过 {amount} 时：“{action}”。</translation>
  </message>
  <message>
   <source>Decisions of {method} against the truth</source>
   <translation>{method} 的决策与真实值对照</translation>
  </message>
  <message>
   <source>Decision ↓ Truth →</source>
   <translation>决策 ↓ 真实值 →</translation>
  </message>
  <message>
   <source>Rows are decisions and columns are the truth. Blue is right and orange is wrong.</source>
   <translation>行是决策，列是真实类别。蓝色为正确，橙色为错误。</translation>
  </message>
  <message>
   <source>The counts are of the first repeat.</source>
   <translation>计数来自第一次重复。</translation>
  </message>
  <message>
   <source>Counts are scaled to the class shares in use.</source>
   <translation>计数已按实际使用中的类别比例换算。</translation>
  </message>
  <message>
   <source>Truly {name}</source>
   <translation>实为 {name}</translation>
  </message>
  <message>
   <source>Loss per case</source>
   <translation>每样本损失</translation>
  </message>
  <message>
   <source>Lower is better.</source>
   <translation>越低越好。</translation>
  </message>
  <message>
   <source>loses {amount} per case</source>
   <translation>每样本损失 {amount}</translation>
  </message>
  <message>
   <source>saves {saving} per case against {rival}</source>
   <translation>比{rival}每样本节省 {saving}</translation>
  </message>
  <message>
   <source>Gain per case</source>
   <translation>每样本收益</translation>
  </message>
  <message>
   <source>Gain</source>
   <translation>收益</translation>
  </message>
  <message>
   <source>Total gain</source>
   <translation>总收益</translation>
  </message>
  <message>
   <source>Extra gain</source>
   <translation>额外收益</translation>
  </message>
  <message>
   <source>Higher is better.</source>
   <translation>越高越好。</translation>
  </message>
  <message>
   <source>gains {amount} per case</source>
   <translation>每样本收益 {amount}</translation>
  </message>
  <message>
   <source>gains {saving} more per case than {rival}</source>
   <translation>比{rival}每样本多获益 {saving}</translation>
  </message>
  <message>
   <source>Error removed</source>
   <translation>误差减少量</translation>
  </message>
  <message>
   <source>is typically off by {amount}</source>
   <translation>典型误差为 {amount}</translation>
  </message>
  <message>
   <source>is typically {saving} nearer the truth than {rival}</source>
   <translation>典型误差比{rival}小 {saving}</translation>
  </message>
  <message>
   <source>95% low</source>
   <translation>95% 下限</translation>
  </message>
  <message>
   <source>95% high</source>
   <translation>95% 上限</translation>
  </message>
  <message>
   <source>{title} ({name})</source>
   <translation>{title}（{name}）</translation>
  </message>
  <message>
   <source>For comparison</source>
   <translation>供比较</translation>
  </message>
  <message>
   <source>choosing “{action}” every time</source>
   <translation>一律选择“{action}”</translation>
  </message>
  <message>
   <source>To its own class's last row</source>
   <translation>到最远的同类行</translation>
  </message>
  <message>
   <source>Halfway to the other class</source>
   <translation>到同类与异类的中点</translation>
  </message>
  <message>
   <source>Up to the other class</source>
   <translation>到最近的异类行</translation>
  </message>
  <message>
   <source>today's rule</source>
   <translation>现行规则</translation>
  </message>
  <message>
   <source>always predicting the mean</source>
   <translation>一律预测均值</translation>
  </message>
  <message>
   <source>the best random choice within the capacities</source>
   <translation>容量范围内的最佳随机分配</translation>
  </message>
  <message>
   <source>choosing “{action}” wherever the outcome is known</source>
   <translation>在结果已知之处一律选择“{action}”</translation>
  </message>
  <message>
   <source>“{action}” changed the outcome: its {count:,} rows did better than like rows without it. The model learns from the other rows, and only those earn a saving.</source>
   <translation>“{action}”改变了结果：得到它的 {count:,} 行比未得到它的相似行表现更好。模型只从其他行学习，也只有那些行计入节省。</translation>
  </message>
  <message>
   <source>Of the saving, {amount} per case comes from giving “{action}” to cases that did not get it. That part assumes that it works as well as the losses state.</source>
   <translation>节省中每个样本有 {amount} 来自对原本未得到“{action}”的样本采取该行动。这部分假定其效果与损失设置所述一致。</translation>
  </message>
  <message>
   <source>{count:,} rows that got “{action}” have no outcome. Cases like them keep that action, and earn no saving.</source>
   <translation>得到“{action}”的 {count:,} 行没有结果。与之相似的样本保持该行动，不计节省。</translation>
  </message>
  <message>
   <source>The {count:,} rows that got “{action}” have only one class, so their outcomes count as unknown. Cases like them keep that action, and earn no saving.</source>
   <translation>得到“{action}”的 {count:,} 行只有一个类别，因此其结果视为未知。与之相似的样本保持该行动，不计节省。</translation>
  </message>
  <message>
   <source>In {share:.0%} of the cases the outcome is hidden although like cases have one, so the model decides. They are assumed to lose no more than today, which fails if past decisions rested on facts that the table lacks.</source>
   <translation>{share:.0%} 的样本结果被掩盖，但相似样本有结果，因此由模型决策。这里假定它们的损失不高于现状；如果过去的决策依据了表中没有的信息，该假定就不成立。</translation>
  </message>
  <message>
   <source>The saving per case counts all cases. The other figures, such as the loss, are of the {share:.0%} whose outcome is not hidden.</source>
   <translation>每个样本的节省量按全部样本计算。损失等其他数字只针对结果未被掩盖的那 {share:.0%}。</translation>
  </message>
  <message>
   <source>Many rows have no “{name}”, and they differ from the others, so the figures may not hold for cases like them. If a past decision is the reason, give it as today's decisions.</source>
   <translation>许多行没有“{name}”，且与其他行不同，因此这些数字对类似的样本未必成立。如果原因是过去的决策，请将其指定为现行决策。</translation>
  </message>
  <message>
   <source>New cases that have the column “{name}” avoid that risk.</source>
   <translation>带有“{name}”列的新样本没有这一风险。</translation>
  </message>
  <message>
   <source>{first}, and {second}</source>
   <translation>{first}，且{second}</translation>
  </message>
  <message>
   <source>at least {low} and below {high}</source>
   <translation>不低于 {low} 且低于 {high}</translation>
  </message>
  <message>
   <source>A total of 0 means even odds of “{name}” among cases like the training rows, and every {points} points double those odds.</source>
   <translation>在与训练行相似的样本中，总分为 0 表示“{name}”的几率为一比一；每增加 {points} 分，该几率翻倍。</translation>
  </message>
  <message>
   <source>Points</source>
   <translation>分值</translation>
  </message>
  <message>
   <source>Points table</source>
   <translation>分值表</translation>
  </message>
  <message>
   <source>{attribute} is {band}</source>
   <translation>{attribute}为{band}</translation>
  </message>
  <message>
   <source>Combination</source>
   <translation>组合</translation>
  </message>
  <message>
   <source>any value</source>
   <translation>任意值</translation>
  </message>
  <message>
   <source>at least {low}</source>
   <translation>不低于 {low}</translation>
  </message>
  <message>
   <source>Add the base points and the points of the case's band for each attribute.</source>
   <translation>将基础分与样本在各属性上所属分段的分值相加。</translation>
  </message>
  <message>
   <source>The prediction is {offset} plus {value} for each point.</source>
   <translation>预测值为 {offset}，每得一分再加 {value}。</translation>
  </message>
  <message>
   <source>Each class has its own total. A class that leads another by {points} points is twice as likely.</source>
   <translation>每个类别各有总分。一个类别比另一个高 {points} 分，其概率就是后者的两倍。</translation>
  </message>
  <message>
   <source>Note</source>
   <translation>备注</translation>
  </message>
  <message>
   <source>Points for “{name}”</source>
   <translation>“{name}”的分值</translation>
  </message>
  <message>
   <source>Band</source>
   <translation>分段</translation>
  </message>
  <message>
   <source>Share of training rows</source>
   <translation>训练行占比</translation>
  </message>
  <message>
   <source>Base points</source>
   <translation>基础分</translation>
  </message>
  <message>
   <source>Every case</source>
   <translation>所有样本</translation>
  </message>
  <message>
   <source>blank</source>
   <translation>空白</translation>
  </message>
  <message>
   <source>any other level</source>
   <translation>其他任何取值</translation>
  </message>
  <message>
   <source>Also add the points of every combination that the case meets.</source>
   <translation>再加上样本满足的每个组合的分值。</translation>
  </message>
  <message>
   <source>A prediction below {limit} is raised to that.</source>
   <translation>低于 {limit} 的预测值按该值计。</translation>
  </message>
  <message>
   <source>A prediction above {limit} is lowered to that.</source>
   <translation>高于 {limit} 的预测值按该值计。</translation>
  </message>
  <message>
   <source>The losses depend on the case, so no single cut-off decides. The SQL query works them out.</source>
   <translation>损失因样本而异，因此没有统一的阈值。SQL 查询会计算这些损失。</translation>
  </message>
  <message>
   <source>The overrides come before the points.</source>
   <translation>强制规则优先于分值。</translation>
  </message>
  <message>
   <source>A case like those whose outcome a past decision hid keeps that decision.</source>
   <translation>若样本与那些结果被以往决策掩盖的样本相似，则沿用该决策。</translation>
  </message>
  <message>
   <source>Choose “{action}” if the total is {range}.</source>
   <translation>总分{range}时，选择“{action}”。</translation>
  </message>
  <message>
   <source>The decision is the action with the least expected loss under those probabilities.</source>
   <translation>决策是在这些概率下期望损失最小的行动。</translation>
  </message>
  <message>
   <source>“{name}” is read as a quantity. Set its bands, or make it a category if it holds codes.</source>
   <translation>“{name}”被视为数量。可以设置它的分段；如果它是代码，请将其设为类别。</translation>
  </message>
  <message>
   <source>“{name}” is read as codes, so each value is a group. If it is a quantity, set its bands.</source>
   <translation>“{name}”被视为代码，每个值是一组。如果它是数量，请设置它的分段。</translation>
  </message>
  <message>
   <source>A ratio is a group's share of an action over the highest share of any group that is not too small.</source>
   <translation>比值是某组获得某行动的比例，除以各组（过小的组除外）中的最高比例。</translation>
  </message>
  <message>
   <source>Adverse impact by “{name}”</source>
   <translation>按“{name}”分组的不利影响</translation>
  </message>
  <message>
   <source>Below four fifths</source>
   <translation>低于五分之四</translation>
  </message>
  <message>
   <source>Passed</source>
   <translation>通过</translation>
  </message>
  <message>
   <source>Cannot tell</source>
   <translation>无法判断</translation>
  </message>
  <message>
   <source>To apply the four-fifths test, set the favourable action: the one that people want.</source>
   <translation>要进行五分之四检验，请设置有利行动，即人们希望得到的行动。</translation>
  </message>
  <message>
   <source>The ratio of “{action}” is below four fifths for {names}.</source>
   <translation>{names}的“{action}”比值低于五分之四。</translation>
  </message>
  <message>
   <source>The model never sees “{name}”.</source>
   <translation>模型从不使用“{name}”。</translation>
  </message>
  <message>
   <source>Adverse impact: by “{name}”, the share of “{action}” fails the four-fifths test for {names}. See the results by group.</source>
   <translation>不利影响：按“{name}”分组，{names}得到“{action}”的比例未通过五分之四检验。请见分组结果。</translation>
  </message>
  <message>
   <source>Even a large group cannot be judged if the group with the highest share is small.</source>
   <translation>若比例最高的组很小，即使是很大的组也无法判定。</translation>
  </message>
  <message>
   <source>This table also counts the rows whose outcome is hidden, which keep their past action.</source>
   <translation>本表也计入结果被掩盖的行，它们保持过去的行动。</translation>
  </message>
  <message>
   <source>All cases are in one group, so there is nothing to compare.</source>
   <translation>所有样本都在同一组，无从比较。</translation>
  </message>
  <message>
   <source>No case gets “{action}”, so there is nothing to compare.</source>
   <translation>没有样本获得“{action}”，无从比较。</translation>
  </message>
  <message>
   <source>For {names}, there are too few cases to tell whether “{action}” meets the four-fifths test.</source>
   <translation>{names}的样本太少，无法判断“{action}”是否通过五分之四检验。</translation>
  </message>
  <message>
   <source>For “{action}”, no group is below four fifths.</source>
   <translation>就“{action}”而言，没有一组低于五分之四。</translation>
  </message>
  <message>
   <source>These may stand in for it: {names}.</source>
   <translation>以下属性可能替代它：{names}。</translation>
  </message>
  <message>
   <source>Together, the attributes that it uses tell the group “{group}” from the others with an AUC of {auc:.2f} on held-out rows, where 0.5 is chance. That comes mostly from {names}.</source>
   <translation>它所用的属性合起来能把“{group}”组与其他组区分开，在留出的行上 AUC 为 {auc:.2f}（0.5 相当于随机猜测）。这主要来自{names}。</translation>
  </message>
  <message>
   <source>“{name}” (association {strength:.2f}, reliance {reliance:.0%})</source>
   <translation>“{name}”（关联度 {strength:.2f}，依赖度 {reliance:.0%}）</translation>
  </message>
  <message>
   <source>Four-fifths test</source>
   <translation>五分之四检验</translation>
  </message>
  <message>
   <source>Ratio of “{action}”</source>
   <translation>“{action}”的比值</translation>
  </message>
  <message>
   <source>No proxy for it was found among the attributes that the model uses, alone or together.</source>
   <translation>在模型所用的属性中，无论单独还是合起来，都未发现它的替代变量。</translation>
  </message>
  <message>
   <source>Of the cases treated as this class, the share that was it.</source>
   <translation>被当作此类的样本中，确属此类的比例。</translation>
  </message>
  <message>
   <source>Of the cases of this class, the share that was treated so.</source>
   <translation>此类样本中，被当作此类的比例。</translation>
  </message>
  <message>
   <source>How many times as many as picking at random.</source>
   <translation>是随机挑选的多少倍。</translation>
  </message>
  <message>
   <source>The AUC is {area:.3f}, where 0.5 is guessing and 1 a perfect ranking.</source>
   <translation>AUC 为 {area:.3f}；0.5 相当于猜测，1 为完美排序。</translation>
  </message>
  <message>
   <source>Precision and recall</source>
   <translation>精确率与召回率</translation>
  </message>
  <message>
   <source>Class</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>Precision</source>
   <translation>精确率</translation>
  </message>
  <message>
   <source>Recall</source>
   <translation>召回率</translation>
  </message>
  <message>
   <source>“{name}” in this tenth</source>
   <translation>这十分之一中的“{name}”</translation>
  </message>
  <message>
   <source>Lift</source>
   <translation>提升度</translation>
  </message>
  <message>
   <source>Reviews</source>
   <translation>复核</translation>
  </message>
  <message>
   <source>On {count:,} cases with outcomes, today's rule really {outcome}.</source>
   <translation>在有结果的 {count:,} 个样本上，现行规则实际{outcome}。</translation>
  </message>
  <message>
   <source>{name} against it, on the same cases: {saving} per case (95% interval: {low} to {high}), or {total} in all.</source>
   <translation>在相同样本上，相对于它的{name}：每样本 {saving}（95% 区间：{low} 至 {high}），合计 {total}。</translation>
  </message>
  <message>
   <source>Reviewers took a wrong action in {errors:,} of {count:,} deferred cases with outcomes, which is {rate:.1%} (95% interval: {low:.1%} to {high:.1%}).</source>
   <translation>在有结果的 {count:,} 个延迟决策样本中，复核人对 {errors:,} 个采取了错误行动，占 {rate:.1%}（95% 区间：{low:.1%} 至 {high:.1%}）。</translation>
  </message>
  <message>
   <source>Today's rule cannot be judged, since this file has no action in “{name}”.</source>
   <translation>此文件的“{name}”中没有任何行动，因此无法评价现行规则。</translation>
  </message>
  <message>
   <source>Today's rule cannot be judged, since this file lacks a column that the rule reads.</source>
   <translation>此文件缺少现行规则要读取的列，因此无法评价该规则。</translation>
  </message>
  <message>
   <source>Cases in which today's rule takes another action, but that have no outcome and are left out: {count:,}.</source>
   <translation>现行规则会采取不同行动、但因没有结果而未计入的样本数：{count:,}。</translation>
  </message>
  <message>
   <source>The losses that decided this file assume a reviewer error of {rate}.</source>
   <translation>判定此文件所用的损失假设复核错误率为 {rate}。</translation>
  </message>
  <message>
   <source>Cases that count with their reviewer's action: {count:,}.</source>
   <translation>按复核人的行动计算的样本数：{count:,}。</translation>
  </message>
  <message>
   <source>By its own decisions, with reviews as the losses assume them, the model {outcome}.</source>
   <translation>只按模型自己的决策、复核按损失设定的假设计算，模型{outcome}。</translation>
  </message>
  <message>
   <source>Since some outcomes are unknown, the model is tested only on cases without a review.</source>
   <translation>由于部分结果未知，只用未经复核的样本检验模型。</translation>
  </message>
  <message>
   <source>Deferred cases that have an outcome but no review yet, and count at the assumed cost of deferring: {count:,}.</source>
   <translation>已有结果但尚未复核、按假设的延迟决策成本计算的样本数：{count:,}。</translation>
  </message>
  <message>
   <source>Reviews that ended in {actions} seldom have an outcome, so their errors are not seen, and this rate cannot serve as the reviewer error.</source>
   <translation>以 {actions} 结束的复核很少有结果，其中的错误无从得知，因此该比例不能用作复核错误率。</translation>
  </message>
  <message>
   <source>Of those, the model had not deferred {count:,}.</source>
   <translation>其中 {count:,} 个并未被模型延迟决策。</translation>
  </message>
  <message>
   <source>Regions</source>
   <translation>区域</translation>
  </message>
  <message>
   <source>boundary</source>
   <translation>边界域</translation>
  </message>
  <message>
   <source>A cover is a ball around a training row that holds rows of one class only.</source>
   <translation>覆盖是以某个训练行为中心、只包含同一类别各行的球。</translation>
  </message>
  <message>
   <source>covers of {name}</source>
   <translation>{name} 的覆盖</translation>
  </message>
  <message>
   <source>of the time. It is typically {width} wide.</source>
   <translation>区间的典型宽度为 {width}。</translation>
  </message>
  <message>
   <source>The mean size of the errors (MAE), in the target's units.</source>
   <translation>平均绝对误差（MAE），单位与目标相同。</translation>
  </message>
  <message>
   <source>The 90% interval held</source>
   <translation>90% 区间命中率</translation>
  </message>
  <message>
   <source>Mean error</source>
   <translation>平均误差</translation>
  </message>
  <message>
   <source>Predicted against true</source>
   <translation>预测值与真实值对比</translation>
  </message>
  <message>
   <source>Variation explained (R²)</source>
   <translation>已解释的变异（R²）</translation>
  </message>
  <message>
   <source>1 is perfect; 0 is no better than the mean.</source>
   <translation>1 表示完美；0 表示不比均值更好。</translation>
  </message>
  <message>
   <source>Outside the 90% interval</source>
   <translation>在 90% 区间之外</translation>
  </message>
  <message>
   <source>Errors over time</source>
   <translation>误差随时间的变化</translation>
  </message>
  <message>
   <source>90% low</source>
   <translation>90% 下限</translation>
  </message>
  <message>
   <source>90% high</source>
   <translation>90% 上限</translation>
  </message>
  <message>
   <source>Each attribute's share of what moves the estimates.</source>
   <translation>各属性对估计值的影响所占的份额。</translation>
  </message>
  <message>
   <source>What the model relies on</source>
   <translation>模型依赖的属性</translation>
  </message>
  <message>
   <source>The other {count:,} in use have {share} together.</source>
   <translation>其余 {count:,} 个在用属性合计 {share}。</translation>
  </message>
  <message>
   <source>It uses no attribute, so every case gets the same estimate.</source>
   <translation>它不使用任何属性，因此所有样本的估计相同。</translation>
  </message>
  <message>
   <source>Not used, so changing them changes no estimate: {names}.</source>
   <translation>以下属性未使用，改变它们不会改变任何估计：{names}。</translation>
  </message>
  <message>
   <source>Without review, the method {advantage} (95% interval: {low} to {high}).</source>
   <translation>若不复核，该方法{advantage}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>Without review: {saving}</source>
   <translation>不复核时：{saving}</translation>
  </message>
  <message>
   <source>Review stops paying if they err in more than {rate:.1%} of their cases.</source>
   <translation>若复核人在超过 {rate:.1%} 的复核样本上出错，复核便不再划算。</translation>
  </message>
  <message>
   <source>Reviewers never err on the {share:.1%} of the cases that they get.</source>
   <translation>复核人在交给他们的 {share:.1%} 的样本上从不出错。</translation>
  </message>
  <message>
   <source>Reviewers get {share:.1%} of the cases, and take a wrong action in {error:.3g}% of those.</source>
   <translation>{share:.1%} 的样本交由复核人，其中 {error:.3g}% 会被采取错误行动。</translation>
  </message>
  <message>
   <source>On the tested cases, review does not pay even if they never err.</source>
   <translation>在受测样本上，即使复核人从不出错，复核也不划算。</translation>
  </message>
  <message>
   <source>Review pays however often they err.</source>
   <translation>无论复核人多常出错，复核都划算。</translation>
  </message>
  <message>
   <source>Without review, the capacities would leave some cases no action.</source>
   <translation>若不复核，容量将使部分样本没有可用的行动。</translation>
  </message>
  <message>
   <source>These runs hold cases out in different ways, so a change in the loss is neither help nor harm. Trust the split that is most like the cases to come.</source>
   <translation>这两次运行留出样本的方式不同，损失的变化既不算改善也不算变差。请以最接近未来样本的划分为准。</translation>
  </message>
  <message>
   <source>For the recommended method there is no clear difference: the {figure} is better by {saving} (95% interval: {low} to {high}).</source>
   <translation>推荐方法没有明显差异：{figure}改善了 {saving}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>Runs</source>
   <translation>运行记录</translation>
  </message>
  <message>
   <source>tested in another way</source>
   <translation>测试方式不同</translation>
  </message>
  <message>
   <source>The earlier run used {names}, which nearly gave the target away. A higher loss now is no harm: it is the one to expect.</source>
   <translation>先前的运行使用了几乎泄露目标的 {names}。现在损失较高并非变差，这才是应当预期的损失。</translation>
  </message>
  <message>
   <source>The change did harm: the {figure} is worse by {saving} (95% interval: {low} to {high}).</source>
   <translation>此更改有害：{figure}变差了 {saving}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>The change helped: the {figure} is better by {saving} (95% interval: {low} to {high}).</source>
   <translation>此更改有益：{figure}改善了 {saving}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>{figure} in run {number}</source>
   <translation>第 {number} 次运行的{figure}</translation>
  </message>
  <message>
   <source>not comparable</source>
   <translation>不可比较</translation>
  </message>
  <message>
   <source>no clear difference</source>
   <translation>无显著差异</translation>
  </message>
  <message>
   <source>clearly better</source>
   <translation>显著更好</translation>
  </message>
  <message>
   <source>clearly worse</source>
   <translation>显著更差</translation>
  </message>
  <message>
   <source>The first run.</source>
   <translation>首次运行。</translation>
  </message>
  <message>
   <source>Run</source>
   <translation>运行</translation>
  </message>
  <message>
   <source>Against the run before</source>
   <translation>与上次运行相比</translation>
  </message>
  <message>
   <source>What changed</source>
   <translation>更改内容</translation>
  </message>
  <message>
   <source>Run {later} against run {earlier}</source>
   <translation>第 {later} 次与第 {earlier} 次运行对比</translation>
  </message>
  <message>
   <source>The recommendation went from {old} to {new}.</source>
   <translation>推荐方法由 {old} 变为 {new}。</translation>
  </message>
  <message>
   <source>It clearly helped {methods}.</source>
   <translation>它使 {methods} 显著改善。</translation>
  </message>
  <message>
   <source>It clearly harmed {methods}.</source>
   <translation>它使 {methods} 显著变差。</translation>
  </message>
  <message>
   <source>Result</source>
   <translation>结果</translation>
  </message>
  <message>
   <source>The data file changed.</source>
   <translation>数据文件已更改。</translation>
  </message>
  <message>
   <source>Nothing changed.</source>
   <translation>没有更改。</translation>
  </message>
  <message>
   <source>These runs differ in data, target or losses, so their losses cannot be compared.</source>
   <translation>这些运行的数据、目标或损失设置不同，因此其损失不可比较。</translation>
  </message>
  <message>
   <source>The full model {advantage} (95% interval: {low} to {high}).</source>
   <translation>完整模型{advantage}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>The scorecard {advantage} (95% interval: {low} to {high}).</source>
   <translation>评分卡{advantage}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>the scorecard</source>
   <translation>评分卡</translation>
  </message>
  <message>
   <source>the full model</source>
   <translation>完整模型</translation>
  </message>
  <message>
   <source>That difference may be luck.</source>
   <translation>这一差异可能是偶然的。</translation>
  </message>
  <message>
   <source>The points table has a column for each class, which is too wide for a page. Export it.</source>
   <translation>分值表中每个类别各占一列，页面容纳不下。请将其导出。</translation>
  </message>
  <message>
   <source>These tables count the tested cases. The ranges in brackets are 95% intervals.</source>
   <translation>这些表格统计的是测试样本。括号中的范围是 95% 区间。</translation>
  </message>
  <message>
   <source>No column is protected, so no group was checked for adverse impact.</source>
   <translation>没有受保护的列，因此未对任何群体检查不利影响。</translation>
  </message>
  <message>
   <source>All figures are per case. The last column is the result if the changed amount is the true one, but the cases are still decided by the stated one.</source>
   <translation>所有数字均为每样本的值。最后一列表示：变动后的数额才是真实的，但样本仍按给定的数额决策时的结果。</translation>
  </message>
  <message>
   <source>Its advantage per case runs from {low} ({worst}) to {high} ({best}).</source>
   <translation>其每样本的优势从 {low}（{worst}）到 {high}（{best}）不等。</translation>
  </message>
  <message>
   <source>{cost}: doubled</source>
   <translation>{cost}：加倍</translation>
  </message>
  <message>
   <source>{saving} if the rule is not changed</source>
   <translation>规则不变时的{saving}</translation>
  </message>
  <message>
   <source>Sensitivity to the gains</source>
   <translation>对收益的敏感性</translation>
  </message>
  <message>
   <source>Sensitivity to the costs</source>
   <translation>对代价的敏感性</translation>
  </message>
  <message>
   <source>Scenario</source>
   <translation>情景</translation>
  </message>
  <message>
   <source>Each stated amount in turn is halved and doubled, and {method} decides the tested cases again.</source>
   <translation>依次将每个给定的数额减半和加倍，并由{method}对测试样本重新决策。</translation>
  </message>
  <message>
   <source>It is clearly better in every scenario.</source>
   <translation>它在每个情景中都明显更好。</translation>
  </message>
  <message>
   <source>At most {share:.1%} of the cases get another action.</source>
   <translation>至多 {share:.1%} 的样本会改变行动。</translation>
  </message>
  <message>
   <source>As stated</source>
   <translation>按给定数额</translation>
  </message>
  <message>
   <source>{cost}: halved</source>
   <translation>{cost}：减半</translation>
  </message>
  <message>
   <source>The amounts are too many to vary singly, so they are varied in groups.</source>
   <translation>数额太多，无法逐一变动，因此按组变动。</translation>
  </message>
  <message>
   <source>This method is not recommended, but it is the best of the models.</source>
   <translation>此方法未获推荐，但它是各模型中最好的。</translation>
  </message>
  <message>
   <source>The method is compared with the best single action in each scenario.</source>
   <translation>在每个情景中，该方法都与最佳的单一行动比较。</translation>
  </message>
  <message>
   <source>The method is compared with {rival}.</source>
   <translation>该方法与{rival}比较。</translation>
  </message>
  <message>
   <source>It is clearly better in no scenario.</source>
   <translation>它在任何情景中都没有明显更好。</translation>
  </message>
  <message>
   <source>It is clearly better in {count} of the {total} scenarios.</source>
   <translation>它在 {total} 个情景中的 {count} 个里明显更好。</translation>
  </message>
  <message>
   <source>It can be the higher one, by chance or because the probabilities are somewhat off.</source>
   <translation>由于偶然因素或概率略有偏差，它有时会更高。</translation>
  </message>
  <message>
   <source>These tables use a random sample of {count:,} of the {total:,} tested cases, so their first rows differ somewhat from the recommendation's figures.</source>
   <translation>这些表格使用从 {total:,} 个测试样本中随机抽取的 {count:,} 个，因此其第一行与建议中的数字略有不同。</translation>
  </message>
  <message>
   <source>K stays as the study chose it. A new study with the changed amount might choose another.</source>
   <translation>K 保持为本研究所选的值。用变动后的数额重新研究可能会选出别的值。</translation>
  </message>
  <message>
   <source>Cases with another action</source>
   <translation>改变行动的样本</translation>
  </message>
  <message>
   <source>Its share as stated</source>
   <translation>按给定数额时的比例</translation>
  </message>
  <message>
   <source>Its share in the scenario</source>
   <translation>该情景中的比例</translation>
  </message>
  <message>
   <source>“{saving}” is against {rival}, and is clear if its 95% interval lies above 0.</source>
   <translation>“{saving}”是相对于{rival}而言的，其 95% 区间高于 0 时才算明显。</translation>
  </message>
  <message>
   <source>{saving} (95% interval: {low} to {high})</source>
   <translation>{saving}（95% 区间：{low} 至 {high}）</translation>
  </message>
  <message>
   <source>Measured on {cases:,} held-out cases in {folds} folds: each was decided by a model that never saw it.</source>
   <translation>基于 {folds} 折共 {cases:,} 个留出样本测得：每个样本都由从未见过它的模型判定。</translation>
  </message>
  <message>
   <source>Fold spread</source>
   <translation>折间波动</translation>
  </message>
  <message>
   <source>The standard deviation of the folds' losses.</source>
   <translation>各折损失的标准差。</translation>
  </message>
  <message>
   <source>What was left out</source>
   <translation>未使用的内容</translation>
  </message>
  <message>
   <source>Not clear</source>
   <translation>不明显</translation>
  </message>
  <message>
   <source>None shown</source>
   <translation>未能证实</translation>
  </message>
  <message>
   <source>95% interval: {low} to {high}</source>
   <translation>95% 区间：{low} 至 {high}</translation>
  </message>
  <message>
   <source>per case, or {total} over the {cases:,} cases tested</source>
   <translation>每样本；所测 {cases:,} 个样本合计 {total}</translation>
  </message>
  <message>
   <source>Losses and intervals use all {count} repeats; the other figures use the first.</source>
   <translation>损失和区间使用全部 {count} 次重复，其他数值使用第一次。</translation>
  </message>
  <message>
   <source>Nothing: every row and column was used.</source>
   <translation>无：所有行和列都已使用。</translation>
  </message>
  <message>
   <source>Cases that switch from today's rule</source>
   <translation>与现行规则决策不同的样本</translation>
  </message>
  <message>
   <source>{method} decides {share:.1%} of the cases otherwise. Together they make a difference of {amount}.</source>
   <translation>{method}对 {share:.1%} 的样本作出不同决策，合计相差 {amount}。</translation>
  </message>
  <message>
   <source>Instead</source>
   <translation>改为</translation>
  </message>
  <message>
   <source>Per case</source>
   <translation>每样本</translation>
  </message>
  <message>
   <source>The most telling words in “{name}”</source>
   <translation>“{name}”中最有指示性的词语</translation>
  </message>
  <message>
   <source>How often each is the strongest sign in a text of its kind.</source>
   <translation>每个词语在同类文本中成为最强信号的频率。</translation>
  </message>
  <message>
   <source>Share of texts</source>
   <translation>文本占比</translation>
  </message>
  <message>
   <source>Lower</source>
   <translation>较低</translation>
  </message>
  <message>
   <source>Higher</source>
   <translation>较高</translation>
  </message>
  <message>
   <source>There is no clear reason to switch yet: on {cases:,} new cases that neither model learned from, the updated model cannot be told apart from the previous one (its saving is {saving}; 95% interval: {low} to {high}).</source>
   <translation>目前没有明确的理由切换：在两个模型都未学习过的 {cases:,} 个新样本上，更新后的模型与上一个模型分不出高下（节省 {saving}；95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>The previous and the updated model</source>
   <translation>上一个模型与更新后的模型</translation>
  </message>
  <message>
   <source>Switch to the updated model: on {cases:,} new cases that neither model learned from, it {advantage} (95% interval: {low} to {high}).</source>
   <translation>请切换到更新后的模型：在两个模型都未学习过的 {cases:,} 个新样本上，它{advantage}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>Keep the previous model: on {cases:,} new cases that neither model learned from, the updated one does worse (its saving is {saving}; 95% interval: {low} to {high}).</source>
   <translation>请保留上一个模型：在两个模型都未学习过的 {cases:,} 个新样本上，更新后的模型表现更差（节省 {saving}；95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>The comparison with the previous model, {id}, rests on the new cases that have an outcome. It holds if the coming cases are like them.</source>
   <translation>与上一个模型 {id} 的比较依据的是有结果的新样本。只有今后的样本与它们相似，结论才成立。</translation>
  </message>
  <message>
   <source>Previous model: {id}</source>
   <translation>上一个模型：{id}</translation>
  </message>
  <message>
   <source>Updated model: {method}</source>
   <translation>更新后的模型：{method}</translation>
  </message>
  <message>
   <source>Both decided the same {cases:,} new cases.</source>
   <translation>两个模型对同样的 {cases:,} 个新样本作了决策。</translation>
  </message>
  <message>
   <source>Model</source>
   <translation>模型</translation>
  </message>
  <message>
   <source>They take different actions in {share:.1%} of them.</source>
   <translation>其中 {share:.1%} 的样本采取的行动不同。</translation>
  </message>
  <message>
   <source>the previous model</source>
   <translation>上一个模型</translation>
  </message>
  <message>
   <source>The updated model is {method}, which {outcome} over all rows.</source>
   <translation>更新后的模型是{method}，它在全部行上{outcome}。</translation>
  </message>
  <message>
   <source>No method beats {rival}, so keep it. The best is {method}, which {outcome}.</source>
   <translation>没有方法优于{rival}，请继续沿用。最好的是{method}，{outcome}。</translation>
  </message>
  <message>
   <source>For comparison, {rival} {outcome}.</source>
   <translation>作为比较，{rival}{outcome}。</translation>
  </message>
  <message>
   <source>The figure rests on {count:,} cases of the costly class “{name}”; decided wrongly: {missed:,}.</source>
   <translation>该数值基于高代价类别“{name}”的 {count:,} 个样本，其中决策错误 {missed:,} 个。</translation>
  </message>
  <message>
   <source>{method} {outcome}, but these cases are too few or too uneven to rule out luck.</source>
   <translation>{method}{outcome}，但这些样本太少或差异太大，无法排除偶然。</translation>
  </message>
  <message>
   <source>Only the baseline was run. Add a method to compare with it.</source>
   <translation>只运行了基线。请添加方法与之比较。</translation>
  </message>
  <message>
   <source>There are too few groups to tell whether any method beats {rival}. On these, {method} {outcome}.</source>
   <translation>分组太少，无法判断是否有方法优于{rival}。在这些分组上，{method}{outcome}。</translation>
  </message>
  <message>
   <source>No method that keeps the declared directions clearly beats {rival}, but others do. Check the directions.</source>
   <translation>在能保持所声明方向的方法中，没有一个明显优于{rival}，但其他方法可以。请检查方向。</translation>
  </message>
  <message>
   <source>No method clearly beats {rival}, which {outcome}. Use that ({name}).</source>
   <translation>没有方法明显优于{rival}（{outcome}）。请采用它（{name}）。</translation>
  </message>
  <message>
   <source>Use {method}: it {advantage} (95% interval: {low} to {high}).</source>
   <translation>建议使用{method}：它{advantage}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>Today's rule breaks a capacity, so it is no fair rival. Within the capacities, use {method}, which {outcome}.</source>
   <translation>现行规则超出了容量，不是公平的比较对象。在容量范围内，建议使用{method}，它{outcome}。</translation>
  </message>
  <message>
   <source>Use {method}, which {outcome}, though it does not clearly beat {rival}.</source>
   <translation>建议使用{method}，它{outcome}，但并未明显优于{rival}。</translation>
  </message>
  <message>
   <source>{method} may beat {rival}, but not clearly. It {outcome}, which is {saving} better (95% interval: {low} to {high}).</source>
   <translation>{method}可能优于{rival}，但不明显。它{outcome}，改善 {saving}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>No method clearly beats {rival}, so keep it.</source>
   <translation>没有方法明显优于{rival}，请继续沿用。</translation>
  </message>
  <message>
   <source>But {names} nearly give the target away.</source>
   <translation>但{names}几乎泄露了目标。</translation>
  </message>
  <message>
   <source>{method} {outcome}.</source>
   <translation>{method}{outcome}。</translation>
  </message>
  <message>
   <source>Against {rival}, which {outcome}, it saves {share:.1%}.</source>
   <translation>与{rival}（{outcome}）相比，节省 {share:.1%}。</translation>
  </message>
  <message>
   <source>On these data it cannot be told apart from {others}.</source>
   <translation>在这些数据上，它与{others}难分高下。</translation>
  </message>
  <message>
   <source>But “{name}” nearly gives the target away.</source>
   <translation>但“{name}”几乎泄露了目标。</translation>
  </message>
  <message>
   <source>It is clearly better than every other method that was run.</source>
   <translation>它明显优于所运行的其他所有方法。</translation>
  </message>
  <message>
   <source>A slightly lower loss may be luck, so it does not change the recommendation.</source>
   <translation>损失略低可能出于偶然，因此不改变推荐。</translation>
  </message>
  <message>
   <source>This decision cannot be explained. An earlier TriCover made it, and did not save the model that it used. Run the study again for decisions with reasons.</source>
   <translation>无法解释这项决策。它由较早版本的 TriCover 作出，当时所用的模型没有保存。请重新运行研究，以得到带理由的决策。</translation>
  </message>
  <message>
   <source>New row {row:,}, decided by model {id}</source>
   <translation>新的第 {row:,} 行，由模型 {id} 决策</translation>
  </message>
  <message>
   <source>Your own case</source>
   <translation>自定样本</translation>
  </message>
  <message>
   <source>{case}, with your changes</source>
   <translation>{case}（已修改）</translation>
  </message>
  <message>
   <source>The next best action, “{action}”, is expected to cost {amount}.</source>
   <translation>次优行动“{action}”的期望损失为 {amount}。</translation>
  </message>
  <message>
   <source>It would get “{action}”, but that action's capacity goes to other cases.</source>
   <translation>它本应得到“{action}”，但该行动的容量给了其他样本。</translation>
  </message>
  <message>
   <source>Here the method only names a class, and the case gets that class's best action.</source>
   <translation>此处该方法只给出类别，样本采用该类别的最佳行动。</translation>
  </message>
  <message>
   <source>“{action}” is expected to do just as well, so this is a tie.</source>
   <translation>“{action}”的期望结果同样好，两者持平。</translation>
  </message>
  <message>
   <source>The next best action, “{action}”, is expected to gain {amount}.</source>
   <translation>次优行动“{action}”的期望收益为 {amount}。</translation>
  </message>
  <message>
   <source>It would get “{action}”, but that action has a capacity, and this case does not pass the study's threshold for it.</source>
   <translation>它本应得到“{action}”，但该行动有容量限制，而此样本未超过研究为其确定的阈值。</translation>
  </message>
  <message>
   <source>An override asks for “{action}” ({test}), but its capacity is used up.</source>
   <translation>强制规则要求“{action}”（{test}），但其容量已用完。</translation>
  </message>
  <message>
   <source>It lies far from every training row, so the estimate is not to be trusted.</source>
   <translation>它远离所有训练行，因此估计不可靠。</translation>
  </message>
  <message>
   <source>It is read from the column “{name}”.</source>
   <translation>它读自“{name}”列。</translation>
  </message>
  <message>
   <source>An override decided it, whatever the model says: {test}.</source>
   <translation>由强制规则决定，与模型的判断无关：{test}。</translation>
  </message>
  <message>
   <source>Cases like it got “{action}” in the past, which hid their outcomes. So it keeps that action, whatever the model estimates.</source>
   <translation>相似样本过去得到的是“{action}”，这掩盖了它们的结果。因此无论模型如何估计，它都保持该行动。</translation>
  </message>
  <message>
   <source>It lies far from every training row, so a person should look at it.</source>
   <translation>它远离所有训练行，应由人工查看。</translation>
  </message>
  <message>
   <source>otherwise</source>
   <translation>否则</translation>
  </message>
  <message>
   <source>Blank, so usual values stand in and this is less certain: {names}.</source>
   <translation>以下值为空，已用常见值代替，结果较不确定：{names}。</translation>
  </message>
  <message>
   <source>The probabilities are adjusted to the class shares in use.</source>
   <translation>概率已按实际使用中的类别比例调整。</translation>
  </message>
  <message>
   <source>{change} gives “{action}”</source>
   <translation>{change}，则为“{action}”</translation>
  </message>
  <message>
   <source>It shared the capacities with other cases. Alone, as an edited case is decided, it gets “{action}”.</source>
   <translation>它与其他样本共用容量。若单独决策（修改后的样本即如此），结果为“{action}”。</translation>
  </message>
  <message>
   <source>No advisable change of one of the {count} values that matter most turns the decision.</source>
   <translation>在最重要的 {count} 个值中，只改一个且可作为建议的更改都无法改变决策。</translation>
  </message>
  <message>
   <source>No change of one value that could be advised, within what training saw, turns the decision.</source>
   <translation>在训练数据的范围内，只改一个值且可作为建议的更改都无法改变决策。</translation>
  </message>
  <message>
   <source>The smallest changes that turn the decision:</source>
   <translation>能改变决策的最小改动：</translation>
  </message>
  <message>
   <source>The truth is “{truth}”, so this costs {cost}.</source>
   <translation>真实类别为“{truth}”，因此损失为 {cost}。</translation>
  </message>
  <message>
   <source>Defer to a person</source>
   <translation>延迟决策，交由人工</translation>
  </message>
  <message>
   <source>Decide “{action}”</source>
   <translation>判为“{action}”</translation>
  </message>
  <message>
   <source>The truth is {truth}, so it is off by {error}.</source>
   <translation>真实值为 {truth}，误差为 {error}。</translation>
  </message>
  <message>
   <source>The truth is “{truth}”, so this gains {gain}.</source>
   <translation>真实类别为“{truth}”，因此收益为 {gain}。</translation>
  </message>
  <message>
   <source>Deferring includes a wrong action in {error:.3g}% of the reviews.</source>
   <translation>延迟决策的损失已计入 {error:.3g}% 的复核会采取错误行动。</translation>
  </message>
  <message>
   <source>“{name}” is known only afterwards, so its expected value is used.</source>
   <translation>“{name}”事后才能知道，因此使用其期望值。</translation>
  </message>
  <message>
   <source>Expected gain</source>
   <translation>期望收益</translation>
  </message>
  <message>
   <source>Predict {value}</source>
   <translation>预测值 {value}</translation>
  </message>
  <message>
   <source>90% interval</source>
   <translation>90% 区间</translation>
  </message>
  <message>
   <source>What is at stake</source>
   <translation>各行动的得失</translation>
  </message>
  <message>
   <source>if “{name}”</source>
   <translation>若为“{name}”</translation>
  </message>
  <message>
   <source>The case lies in no cover, so it is in the boundary region.</source>
   <translation>该样本不属于任何覆盖，因此位于边界域。</translation>
  </message>
  <message>
   <source>What speaks for “{action}”</source>
   <translation>支持“{action}”的因素</translation>
  </message>
  <message>
   <source>Odds of “{name}”</source>
   <translation>“{name}”的几率</translation>
  </message>
  <message>
   <source>Compared with this case if it had the usual values of this attribute.</source>
   <translation>与该样本在此属性上取常见值时相比。</translation>
  </message>
  <message>
   <source>The case lies inside covers of “{name}” only.</source>
   <translation>该样本只落在“{name}”的覆盖内。</translation>
  </message>
  <message>
   <source>The case lies inside covers of several classes, so it is in the boundary region.</source>
   <translation>该样本同时落在多个类别的覆盖内，因此位于边界域。</translation>
  </message>
  <message>
   <source>What raises the prediction</source>
   <translation>提高预测值的因素</translation>
  </message>
  <message>
   <source>What lowers the prediction</source>
   <translation>降低预测值的因素</translation>
  </message>
  <message>
   <source>The factor on the odds of “{name}”.</source>
   <translation>“{name}”的几率所乘的倍数。</translation>
  </message>
  <message>
   <source>The factor on the loss-weighted odds of the classes that call for “{action}” rather than “{alternative}”.</source>
   <translation>应采取“{action}”而非“{alternative}”的各类别按损失加权的几率所乘的倍数。</translation>
  </message>
  <message>
   <source>What moves the estimate</source>
   <translation>影响估计值的因素</translation>
  </message>
  <message>
   <source>How the method saw it</source>
   <translation>该方法的判断过程</translation>
  </message>
  <message>
   <source>The nearest cover</source>
   <translation>最近的覆盖</translation>
  </message>
  <message>
   <source>Row {row:,}: {truth}</source>
   <translation>第 {row:,} 行：{truth}</translation>
  </message>
  <message>
   <source>Distance {distance}, radius {radius}, rows inside {size:,}</source>
   <translation>距离 {distance}，半径 {radius}，内含 {size:,} 行</translation>
  </message>
  <message>
   <source>{value} (this case: {own})</source>
   <translation>{value}（本样本：{own}）</translation>
  </message>
  <message>
   <source>It lies in the cover of row {row:,}, a ball of “{name}” rows only. That is one clue among several.</source>
   <translation>它位于第 {row:,} 行的覆盖内，该球内只有“{name}”的行。这只是多条线索之一。</translation>
  </message>
  <message>
   <source>Similar cases</source>
   <translation>相似样本</translation>
  </message>
  <message>
   <source>The cover that holds it</source>
   <translation>包含它的覆盖</translation>
  </message>
  <message>
   <source>The cover that pulls hardest</source>
   <translation>引力最大的覆盖</translation>
  </message>
  <message>
   <source>The covers that voted</source>
   <translation>参与投票的覆盖</translation>
  </message>
  <message>
   <source>Distance {distance}</source>
   <translation>距离 {distance}</translation>
  </message>
  <message>
   <source>It lies in none of the nearest rows' covers.</source>
   <translation>它不在最近几行的任何覆盖内。</translation>
  </message>
  <message>
   <source>Where it differs from the rows above</source>
   <translation>与上列各行的差异所在</translation>
  </message>
  <message>
   <source>Each class's nearest cover</source>
   <translation>各类别最近的覆盖</translation>
  </message>
  <message>
   <source>The other {count:,} are under Details.</source>
   <translation>其余 {count:,} 个见“详细信息”。</translation>
  </message>
  <message>
   <source>The other voters</source>
   <translation>其余投票者</translation>
  </message>
  <message>
   <source>The compiled engine cannot be kept, since there is no cache folder that only you can write to. Run this as the user who installed TriCover, or set NUMBA_CACHE_DIR.</source>
   <translation>无法保存编译好的引擎，因为没有只有您能写入的缓存文件夹。请以安装 TriCover 的用户身份运行此命令，或设置 NUMBA_CACHE_DIR。</translation>
  </message>
  <message>
   <source>TriCover met a fault of its own. Your work is still open: save it before you go on.</source>
   <translation>TriCover 发生内部错误。您的工作仍处于打开状态，请先保存再继续。</translation>
  </message>
  <message>
   <source>The details are also in {path}.</source>
   <translation>详细信息也已写入 {path}。</translation>
  </message>
  <message>
   <source>Something went wrong</source>
   <translation>出错了</translation>
  </message>
  <message>
   <source>Copy details</source>
   <translation>复制详细信息</translation>
  </message>
  <message>
   <source>{method} now {after}. Without this step it {before}. Edit &gt; Undo takes the step back.</source>
   <translation>{method}现在{after}。没有这一步时{before}。“编辑 &gt; 撤销”可撤回这一步。</translation>
  </message>
  <message>
   <source>Hide</source>
   <translation>隐藏</translation>
  </message>
  <message>
   <source>Open…</source>
   <translation>打开…</translation>
  </message>
  <message>
   <source>Open with import options…</source>
   <translation>按导入选项打开…</translation>
  </message>
  <message>
   <source>Recent files</source>
   <translation>最近的文件</translation>
  </message>
  <message>
   <source>Import options…</source>
   <translation>导入选项…</translation>
  </message>
  <message>
   <source>Replace the data…</source>
   <translation>替换数据…</translation>
  </message>
  <message>
   <source>Save</source>
   <translation>保存</translation>
  </message>
  <message>
   <source>Save as…</source>
   <translation>另存为…</translation>
  </message>
  <message>
   <source>Load settings…</source>
   <translation>加载设置…</translation>
  </message>
  <message>
   <source>Save settings…</source>
   <translation>保存设置…</translation>
  </message>
  <message>
   <source>Export report…</source>
   <translation>导出报告…</translation>
  </message>
  <message>
   <source>Export study to a folder…</source>
   <translation>将研究导出到文件夹…</translation>
  </message>
  <message>
   <source>Include the paper's appendix in reports</source>
   <translation>在报告中包含论文附录</translation>
  </message>
  <message>
   <source>Export the model alone…</source>
   <translation>仅导出模型…</translation>
  </message>
  <message>
   <source>Export the scorecard…</source>
   <translation>导出评分卡…</translation>
  </message>
  <message>
   <source>Quit</source>
   <translation>退出</translation>
  </message>
  <message>
   <source>Undo</source>
   <translation>撤销</translation>
  </message>
  <message>
   <source>Redo</source>
   <translation>重做</translation>
  </message>
  <message>
   <source>Cancel</source>
   <translation>取消</translation>
  </message>
  <message>
   <source>Score a file…</source>
   <translation>判定文件中的新样本…</translation>
  </message>
  <message>
   <source>Update the model…</source>
   <translation>更新模型…</translation>
  </message>
  <message>
   <source>Make the candidate live</source>
   <translation>让候选模型上线</translation>
  </message>
  <message>
   <source>Go back to the previous model</source>
   <translation>退回上一个模型</translation>
  </message>
  <message>
   <source>Settings</source>
   <translation>设置</translation>
  </message>
  <message>
   <source>Why</source>
   <translation>决策依据</translation>
  </message>
  <message>
   <source>As the system</source>
   <translation>跟随系统</translation>
  </message>
  <message>
   <source>Light</source>
   <translation>浅色</translation>
  </message>
  <message>
   <source>Dark</source>
   <translation>深色</translation>
  </message>
  <message>
   <source>Normal</source>
   <translation>标准</translation>
  </message>
  <message>
   <source>Large</source>
   <translation>大</translation>
  </message>
  <message>
   <source>For lectures</source>
   <translation>讲课用</translation>
  </message>
  <message>
   <source>Terms and methods</source>
   <translation>术语与方法</translation>
  </message>
  <message>
   <source>Add TriCover to the start menu</source>
   <translation>将 TriCover 添加到开始菜单</translation>
  </message>
  <message>
   <source>About TriCover</source>
   <translation>关于 TriCover</translation>
  </message>
  <message>
   <source>The language changes when TriCover next starts.</source>
   <translation>语言将在 TriCover 下次启动时切换。</translation>
  </message>
  <message>
   <source>&amp;File</source>
   <translation>文件(&amp;F)</translation>
  </message>
  <message>
   <source>&amp;Edit</source>
   <translation>编辑(&amp;E)</translation>
  </message>
  <message>
   <source>&amp;Study</source>
   <translation>研究(&amp;S)</translation>
  </message>
  <message>
   <source>&amp;View</source>
   <translation>视图(&amp;V)</translation>
  </message>
  <message>
   <source>&amp;Help</source>
   <translation>帮助(&amp;H)</translation>
  </message>
  <message>
   <source>Examples</source>
   <translation>示例</translation>
  </message>
  <message>
   <source>Theme</source>
   <translation>主题</translation>
  </message>
  <message>
   <source>Text size</source>
   <translation>文字大小</translation>
  </message>
  <message>
   <source>Language</source>
   <translation>语言</translation>
  </message>
  <message>
   <source>These shortcuts were added:</source>
   <translation>已添加以下快捷方式：</translation>
  </message>
  <message>
   <source>This study of {rows:,} rows will take about {time}.</source>
   <translation>这项研究有 {rows:,} 行，约需 {time}。</translation>
  </message>
  <message>
   <source>Run it</source>
   <translation>直接运行</translation>
  </message>
  <message>
   <source>Sample</source>
   <translation>抽样</translation>
  </message>
  <message>
   <source>A stratified sample keeps the class shares and gives a first answer sooner.</source>
   <translation>分层抽样可保持各类别比例，并更快得到初步结果。</translation>
  </message>
  <message>
   <source>Run a sample of {rows:,} rows</source>
   <translation>抽样 {rows:,} 行运行</translation>
  </message>
  <message>
   <source>{count:.1f} h</source>
   <translation>{count:.1f} 小时</translation>
  </message>
  <message>
   <source>{count} s</source>
   <translation>{count} 秒</translation>
  </message>
  <message>
   <source>{count} min</source>
   <translation>{count} 分钟</translation>
  </message>
  <message>
   <source>Cancelled</source>
   <translation>已取消</translation>
  </message>
  <message>
   <source>Progress</source>
   <translation>进度</translation>
  </message>
  <message>
   <source>Cancelling…</source>
   <translation>正在取消…</translation>
  </message>
  <message>
   <source>{rows:,} rows · {columns:,} columns</source>
   <translation>{rows:,} 行 · {columns:,} 列</translation>
  </message>
  <message>
   <source>The study took {time}.</source>
   <translation>研究用时 {time}。</translation>
  </message>
  <message>
   <source>about {time} left</source>
   <translation>约剩 {time}</translation>
  </message>
  <message>
   <source>Attributes</source>
   <translation>属性</translation>
  </message>
  <message>
   <source>Summary</source>
   <translation>摘要</translation>
  </message>
  <message>
   <source>Map</source>
   <translation>分布图</translation>
  </message>
  <message>
   <source>Cost curves</source>
   <translation>代价曲线</translation>
  </message>
  <message>
   <source>Score</source>
   <translation>判定新样本</translation>
  </message>
  <message>
   <source>These scored files have outcomes that the study has not learned from: {files}. An update adds them to the training rows and runs the study again. The live model stays until you replace it.</source>
   <translation>这些已判定文件含有研究尚未学习过的结果：{files}。更新会把它们加入训练行，并重新运行研究。在您替换之前，在用模型保持不变。</translation>
  </message>
  <message>
   <source>Add them and run</source>
   <translation>加入并运行</translation>
  </message>
  <message>
   <source>Add another file…</source>
   <translation>加入其他文件…</translation>
  </message>
  <message>
   <source>Replace the data</source>
   <translation>替换数据</translation>
  </message>
  <message>
   <source>Add cases with outcomes</source>
   <translation>加入带结果的样本</translation>
  </message>
  <message>
   <source>Add new cases</source>
   <translation>加入新样本</translation>
  </message>
  <message>
   <source>Make it live</source>
   <translation>让它上线</translation>
  </message>
  <message>
   <source>The first results are in. The other methods follow.</source>
   <translation>首批结果已出，其余方法随后给出。</translation>
  </message>
  <message>
   <source>The study is running.</source>
   <translation>研究正在运行。</translation>
  </message>
  <message>
   <source>Confirm the target and the losses on the left, then press Run.</source>
   <translation>请在左侧确认目标和损失，然后点击“运行”。</translation>
  </message>
  <message>
   <source>These results are of a candidate. The live model, {id}, still decides new cases.</source>
   <translation>这些结果属于候选模型。新样本仍由在用模型 {id} 决策。</translation>
  </message>
  <message>
   <source>Out of date: the settings have changed since these results were made.</source>
   <translation>已过时：得出这些结果后，设置已更改。</translation>
  </message>
  <message>
   <source>Close</source>
   <translation>关闭</translation>
  </message>
  <message>
   <source>These levels look ordered: {levels}.</source>
   <translation>这些取值似乎有序：{levels}。</translation>
  </message>
  <message>
   <source>“{a}” to “{b}” is {distance:g}.</source>
   <translation>“{a}”到“{b}”的距离为 {distance:g}。</translation>
  </message>
  <message>
   <source>Any two different levels are 1 apart.</source>
   <translation>任意两个不同取值的距离均为 1。</translation>
  </message>
  <message>
   <source>Levels lie on a line, in the order of the list.</source>
   <translation>各取值按列表顺序排成一条直线。</translation>
  </message>
  <message>
   <source>Levels lie on a circle, so the last is next to the first.</source>
   <translation>各取值排成一个圆，首尾相邻。</translation>
  </message>
  <message>
   <source>Levels with like class shares lie close. This is from all rows; each fold learns its own.</source>
   <translation>类别比例相近的取值距离也近。此表由全部行得出；每一折会各自学习。</translation>
  </message>
  <message>
   <source>Type a distance into any cell. The way back changes with it.</source>
   <translation>可在任一单元格中输入距离，反向距离会随之改变。</translation>
  </message>
  <message>
   <source>These levels look like a cycle: {levels}.</source>
   <translation>这些取值似乎构成循环：{levels}。</translation>
  </message>
  <message>
   <source>Distances between the levels of “{name}”</source>
   <translation>“{name}”各取值间的距离</translation>
  </message>
  <message>
   <source>OK</source>
   <translation>确定</translation>
  </message>
  <message>
   <source>Apply</source>
   <translation>应用</translation>
  </message>
  <message>
   <source>Up</source>
   <translation>向上</translation>
  </message>
  <message>
   <source>Down</source>
   <translation>向下</translation>
  </message>
  <message>
   <source>Repair</source>
   <translation>修复</translation>
  </message>
  <message>
   <source>Shortens each distance to the shortest way through other levels.</source>
   <translation>将每个距离缩短为经由其他取值的最短路径长度。</translation>
  </message>
  <message>
   <source>Drag the levels into order</source>
   <translation>拖动取值以排序</translation>
  </message>
  <message>
   <source>such as {value}</source>
   <translation>例如 {value}</translation>
  </message>
  <message>
   <source>Decide well when mistakes differ in cost.</source>
   <translation>错误代价各不相同，也能做好决策。</translation>
  </message>
  <message>
   <source>Terms</source>
   <translation>术语</translation>
  </message>
  <message>
   <source>Further cells that mean missing, separated by semicolons.</source>
   <translation>其他表示缺失的单元格内容，用英文分号分隔。</translation>
  </message>
  <message>
   <source>Automatic</source>
   <translation>自动</translation>
  </message>
  <message>
   <source>Columns: {number:,} of numbers, {category:,} of categories, {text:,} of text.</source>
   <translation>数值列 {number:,} 个，分类列 {category:,} 个，文本列 {text:,} 个。</translation>
  </message>
  <message>
   <source>Import options for {file}</source>
   <translation>{file} 的导入选项</translation>
  </message>
  <message>
   <source>Read the file</source>
   <translation>读取文件</translation>
  </message>
  <message>
   <source>Keep letter case</source>
   <translation>区分大小写</translation>
  </message>
  <message>
   <source>Sheet</source>
   <translation>工作表</translation>
  </message>
  <message>
   <source>Encoding</source>
   <translation>编码</translation>
  </message>
  <message>
   <source>Change it if letters look garbled. Any name can be typed.</source>
   <translation>出现乱码时请更改。可输入任意编码名称。</translation>
  </message>
  <message>
   <source>Separator</source>
   <translation>分隔符</translation>
  </message>
  <message>
   <source>Character</source>
   <translation>字符</translation>
  </message>
  <message>
   <source>Quotes</source>
   <translation>引号</translation>
  </message>
  <message>
   <source>The marks around a cell that holds the separator.</source>
   <translation>用于括起含分隔符的单元格的符号。</translation>
  </message>
  <message>
   <source>Decimal mark</source>
   <translation>小数点符号</translation>
  </message>
  <message>
   <source>Header</source>
   <translation>表头</translation>
  </message>
  <message>
   <source>Line</source>
   <translation>行号</translation>
  </message>
  <message>
   <source>Comma</source>
   <translation>逗号</translation>
  </message>
  <message>
   <source>Semicolon</source>
   <translation>分号</translation>
  </message>
  <message>
   <source>Tab</source>
   <translation>制表符</translation>
  </message>
  <message>
   <source>Spaces</source>
   <translation>空格</translation>
  </message>
  <message>
   <source>Encoding: {encoding}. Separator: {separator}.</source>
   <translation>编码：{encoding}。分隔符：{separator}。</translation>
  </message>
  <message>
   <source>No header</source>
   <translation>无表头</translation>
  </message>
  <message>
   <source>On a given line</source>
   <translation>在指定行</translation>
  </message>
  <message>
   <source>AA, Aa and aa stay three levels.</source>
   <translation>AA、Aa 和 aa 保持为三个取值。</translation>
  </message>
  <message>
   <source>The file</source>
   <translation>原始文件</translation>
  </message>
  <message>
   <source>As it is read</source>
   <translation>读取结果</translation>
  </message>
  <message>
   <source>In one column only</source>
   <translation>仅用于一列</translation>
  </message>
  <message>
   <source>The header is on line {line}.</source>
   <translation>表头在第 {line} 行。</translation>
  </message>
  <message>
   <source>Other</source>
   <translation>其他</translation>
  </message>
  <message>
   <source>Double ("a")</source>
   <translation>双引号（"a"）</translation>
  </message>
  <message>
   <source>Single ('a')</source>
   <translation>单引号（'a'）</translation>
  </message>
  <message>
   <source>No quotes</source>
   <translation>无引号</translation>
  </message>
  <message>
   <source>Point (1.5)</source>
   <translation>点（1.5）</translation>
  </message>
  <message>
   <source>Comma (1,5)</source>
   <translation>逗号（1,5）</translation>
  </message>
  <message>
   <source>{file} lacks these columns. Pick the one that holds each. The target, “{target}”, may stay empty.</source>
   <translation>{file} 缺少以下各列。请逐一选择对应的列。目标“{target}”可以留空。</translation>
  </message>
  <message>
   <source>Match the columns</source>
   <translation>匹配各列</translation>
  </message>
  <message>
   <source>These settings read the data in another way. Open the data file itself first.</source>
   <translation>这些设置以另一种方式读取数据。请先打开数据文件本身。</translation>
  </message>
  <message>
   <source>There is not enough memory for this. Use a sample, or fewer columns.</source>
   <translation>内存不足。请使用抽样，或减少列数。</translation>
  </message>
  <message>
   <source>{file} has been saved with other settings or results since you opened it. Which should it keep? Either way, it keeps the scored files and reviews of both.</source>
   <translation>在您打开之后，{file} 已被保存为其他设置或结果。要保留哪一份？无论如何选择，双方的已评分文件和复核记录都会保留。</translation>
  </message>
  <message>
   <source>{file} has been saved with another live model since you opened it. Which should decide new cases? You can still go back to the other.</source>
   <translation>自您打开以来，{file} 已被保存为使用另一个在用模型。应由哪一个对新样本作决策？之后仍可退回另一个。</translation>
  </message>
  <message>
   <source>{file} no longer has some of the scored files or reviews that this window has ({count:,} in all). Someone has removed them, or has replaced the file with an older copy. Should they be kept?</source>
   <translation>{file} 中已没有本窗口的部分已评分文件或复核记录（共 {count:,} 项）。有人删除了它们，或用较旧的副本替换了该文件。要保留它们吗？</translation>
  </message>
  <message>
   <source>{file} has been saved with other outcomes for some cases ({count:,} in all). Which should it keep? Either way, it keeps the outcomes that only one of the two has.</source>
   <translation>{file} 中部分样本（共 {count:,} 个）已被保存为其他实际结果。要保留哪一份？无论如何选择，只有一方才有的实际结果都会保留。</translation>
  </message>
  <message>
   <source>Keep this window's</source>
   <translation>保留本窗口的</translation>
  </message>
  <message>
   <source>Keep the file's</source>
   <translation>保留文件中的</translation>
  </message>
  <message>
   <source>Keep them</source>
   <translation>保留它们</translation>
  </message>
  <message>
   <source>Remove them here too</source>
   <translation>在此处也删除</translation>
  </message>
  <message>
   <source>Export scorecard</source>
   <translation>导出评分卡</translation>
  </message>
  <message>
   <source>Save settings</source>
   <translation>保存设置</translation>
  </message>
  <message>
   <source>Web page</source>
   <translation>网页</translation>
  </message>
  <message>
   <source>Excel workbook</source>
   <translation>Excel 工作簿</translation>
  </message>
  <message>
   <source>Export report</source>
   <translation>导出报告</translation>
  </message>
  <message>
   <source>Export model</source>
   <translation>导出模型</translation>
  </message>
  <message>
   <source>SQL query</source>
   <translation>SQL 查询</translation>
  </message>
  <message>
   <source>Export study</source>
   <translation>导出研究</translation>
  </message>
  <message>
   <source>These results were made with other settings.</source>
   <translation>这些结果是用其他设置得出的。</translation>
  </message>
  <message>
   <source>This exports the live model, {id}.</source>
   <translation>将导出在用模型 {id}。</translation>
  </message>
  <message>
   <source>Export them anyway</source>
   <translation>仍然导出</translation>
  </message>
  <message>
   <source>{file} has the same columns as the open project, which has a live model. Should it go into this project, under its settings, or start a new project without them?</source>
   <translation>{file} 的列与当前打开的项目相同，而该项目已有在用模型。是按该项目的设置把它并入项目，还是不带这些设置新建一个项目？</translation>
  </message>
  <message>
   <source>Open</source>
   <translation>打开</translation>
  </message>
  <message>
   <source>Load settings</source>
   <translation>加载设置</translation>
  </message>
  <message>
   <source>Add its cases</source>
   <translation>加入其中的样本</translation>
  </message>
  <message>
   <source>Start a new project</source>
   <translation>新建项目</translation>
  </message>
  <message>
   <source>A study is running. Stop it and open the other file?</source>
   <translation>研究正在运行。要停止它并打开另一个文件吗？</translation>
  </message>
  <message>
   <source>Starting the engine</source>
   <translation>正在启动引擎</translation>
  </message>
  <message>
   <source>Page {number} of {count}</source>
   <translation>第 {number} 页，共 {count} 页</translation>
  </message>
  <message>
   <source>No recovery copy could be kept. {reason}</source>
   <translation>无法保留恢复副本。{reason}</translation>
  </message>
  <message>
   <source>Save your work on {file}?</source>
   <translation>要保存您在 {file} 上的工作吗？</translation>
  </message>
  <message>
   <source>{file} has changed since you opened it. {problem}</source>
   <translation>{file} 在您打开之后已被更改。{problem}</translation>
  </message>
  <message>
   <source>TriCover project</source>
   <translation>TriCover 项目</translation>
  </message>
  <message>
   <source>A file is waiting to be written until the study ends. Stop the study and write it now?</source>
   <translation>有文件要等研究结束后才能写入。要停止研究并立即写入吗？</translation>
  </message>
  <message>
   <source>Discard</source>
   <translation>放弃</translation>
  </message>
  <message>
   <source>Saving {file}</source>
   <translation>正在保存 {file}</translation>
  </message>
  <message>
   <source>Stop the study</source>
   <translation>停止研究</translation>
  </message>
  <message>
   <source>A share such as 10%, or a count such as 200 for each file. It goes to the cases where it saves most.</source>
   <translation>比例（如 10%）或每个文件的数量（如 200）。名额分给节省最多的样本。</translation>
  </message>
  <message>
   <source>Allow deferring to a person</source>
   <translation>允许延迟决策，交由人工</translation>
  </message>
  <message>
   <source>At most</source>
   <translation>最多</translation>
  </message>
  <message>
   <source>No limit</source>
   <translation>不限</translation>
  </message>
  <message>
   <source>Rows are actions, columns the truth. Select cells, and type a number or a formula: 0.6 * amount.</source>
   <translation>行是行动，列是真实类别。选中单元格，输入数字或公式，如 0.6 * amount。</translation>
  </message>
  <message>
   <source>In every file, its cases are ranked and share the capacity. On average, each meets a fixed cut-off.</source>
   <translation>“每个文件”：文件内的样本排序后分配容量。“平均而言”：每个样本按固定阈值判定。</translation>
  </message>
  <message>
   <source>Remove this action</source>
   <translation>移除此行动</translation>
  </message>
  <message>
   <source>Add an action</source>
   <translation>添加行动</translation>
  </message>
  <message>
   <source>The cells are gains: more is better</source>
   <translation>单元格为收益：越大越好</translation>
  </message>
  <message>
   <source>Load…</source>
   <translation>加载…</translation>
  </message>
  <message>
   <source>Save…</source>
   <translation>保存…</translation>
  </message>
  <message>
   <source>Reset</source>
   <translation>重置</translation>
  </message>
  <message>
   <source>In every file</source>
   <translation>每个文件</translation>
  </message>
  <message>
   <source>On average</source>
   <translation>平均而言</translation>
  </message>
  <message>
   <source>Read the losses from a loss file.</source>
   <translation>从损失文件读取损失。</translation>
  </message>
  <message>
   <source>Write the losses as a loss file.</source>
   <translation>将损失写入损失文件。</translation>
  </message>
  <message>
   <source>Let every mistake cost 1.</source>
   <translation>将每个错误的代价都设为 1。</translation>
  </message>
  <message>
   <source>Limits hold</source>
   <translation>限额适用于</translation>
  </message>
  <message>
   <source>The capacities and rules of actions that these losses lack were removed with them.</source>
   <translation>新损失表中没有的行动，其容量和规则已一并移除。</translation>
  </message>
  <message>
   <source>It becomes a cyclic attribute. With no part ticked, each model chooses the parts that help.</source>
   <translation>它将成为循环属性。如果不勾选任何部分，每个模型会自行选择有帮助的部分。</translation>
  </message>
  <message>
   <source>Edit table…</source>
   <translation>编辑距离表…</translation>
  </message>
  <message>
   <source>A number that is only a code can be made a category.</source>
   <translation>仅作代码用的数字可以设为分类型。</translation>
  </message>
  <message>
   <source>Parts of the date</source>
   <translation>日期的成分</translation>
  </message>
  <message>
   <source>Date order</source>
   <translation>日期顺序</translation>
  </message>
  <message>
   <source>Select a column to change it. Hold Shift or Ctrl to select several.</source>
   <translation>选择一列即可修改。按住 Shift 或 Ctrl 可多选。</translation>
  </message>
  <message>
   <source>{count:,} columns selected</source>
   <translation>已选择 {count:,} 列</translation>
  </message>
  <message>
   <source>Ignored</source>
   <translation>忽略</translation>
  </message>
  <message>
   <source>Mixed</source>
   <translation>不一致</translation>
  </message>
  <message>
   <source>Month first</source>
   <translation>月在前</translation>
  </message>
  <message>
   <source>Any</source>
   <translation>不限</translation>
  </message>
  <message>
   <source>A weight is a number of 0 or more. Leave it empty for automatic.</source>
   <translation>权重须为不小于 0 的数。留空表示自动。</translation>
  </message>
  <message>
   <source>Type the numbers at which a new group begins, with semicolons between them: 25; 40; 65.</source>
   <translation>请输入每个新组的起始数值，用分号隔开：25; 40; 65。</translation>
  </message>
  <message>
   <source>Give the shares in use only if the data were balanced on purpose. Probabilities, decisions and figures then follow them. One class may be left empty, and takes the rest.</source>
   <translation>仅当数据经过人为平衡时才需填写实际比例。概率、决策和各项指标将随之调整。可留空一个类别，由其占据剩余比例。</translation>
  </message>
  <message>
   <source>As in the data</source>
   <translation>与数据相同</translation>
  </message>
  <message>
   <source>Shown as</source>
   <translation>显示为</translation>
  </message>
  <message>
   <source>Share in use</source>
   <translation>实际比例</translation>
  </message>
  <message>
   <source>Share in the data</source>
   <translation>数据中的比例</translation>
  </message>
  <message>
   <source>Until none is left</source>
   <translation>直到全部移除</translation>
  </message>
  <message>
   <source>Removing links makes new ones, so it is repeated.</source>
   <translation>移除连接会产生新的连接，因此需要反复进行。</translation>
  </message>
  <message>
   <source>Off</source>
   <translation>关闭</translation>
  </message>
  <message>
   <source>Remove both rows</source>
   <translation>两行都移除</translation>
  </message>
  <message>
   <source>Larger class only</source>
   <translation>仅移除多数类</translation>
  </message>
  <message>
   <source>In batches</source>
   <translation>分批</translation>
  </message>
  <message>
   <source>Row by row (Hart)</source>
   <translation>逐行（Hart）</translation>
  </message>
  <message>
   <source>Cleaning (on)</source>
   <translation>清洗（已开启）</translation>
  </message>
  <message>
   <source>Rows with no label, left out: {count:,}</source>
   <translation>因无标签而排除的行数：{count:,}</translation>
  </message>
  <message>
   <source>A number to predict.</source>
   <translation>要预测的数值。</translation>
  </message>
  <message>
   <source>{count} classes of {least:,} to {most:,} rows</source>
   <translation>{count} 个类别，各有 {least:,} 至 {most:,} 行</translation>
  </message>
  <message>
   <source>Classes</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>A number (regression)</source>
   <translation>数值（回归）</translation>
  </message>
  <message>
   <source>Read as</source>
   <translation>读取为</translation>
  </message>
  <message>
   <source>Notices ({count})</source>
   <translation>提示（{count}）</translation>
  </message>
  <message>
   <source>{name}: {rows:,} rows</source>
   <translation>{name}：{rows:,} 行</translation>
  </message>
  <message>
   <source>Random folds flatter data that have several rows per customer, or that are in time order.</source>
   <translation>若每位客户有多行数据，或数据按时间排列，随机分折会使结果偏于乐观。</translation>
  </message>
  <message>
   <source>If rows come in groups, such as stores: whether new cases will be of the same ones.</source>
   <translation>如果各行分属若干组（如门店）：新样本是否仍来自这些组。</translation>
  </message>
  <message>
   <source>The run looks for rows that belong together, or that follow each other in time.</source>
   <translation>运行时会查找彼此相关或有时间先后的行。</translation>
  </message>
  <message>
   <source>Found: no related rows. The folds are random.</source>
   <translation>未发现相关的行。随机分折。</translation>
  </message>
  <message>
   <source>Choose a column</source>
   <translation>选择一列</translation>
  </message>
  <message>
   <source>Folds and sample</source>
   <translation>分折与抽样</translation>
  </message>
  <message>
   <source>Random</source>
   <translation>随机</translation>
  </message>
  <message>
   <source>Keeping groups together</source>
   <translation>同组不拆分</translation>
  </message>
  <message>
   <source>In time order</source>
   <translation>按时间顺序</translation>
  </message>
  <message>
   <source>As a column says</source>
   <translation>按某列指定</translation>
  </message>
  <message>
   <source>Known or new groups</source>
   <translation>已知的组或新的组</translation>
  </message>
  <message>
   <source>Known groups</source>
   <translation>已知的组</translation>
  </message>
  <message>
   <source>New groups</source>
   <translation>新的组</translation>
  </message>
  <message>
   <source>New cases are of</source>
   <translation>新样本来自</translation>
  </message>
  <message>
   <source>Study a sample only</source>
   <translation>仅研究抽样数据</translation>
  </message>
  <message>
   <source>Which column says which rows belong together, such as the customer?</source>
   <translation>哪一列表明哪些行属于同一组（如客户）？</translation>
  </message>
  <message>
   <source>Which column says when each row arose?</source>
   <translation>哪一列表明每行发生的时间？</translation>
  </message>
  <message>
   <source>Which column gives each row's fold?</source>
   <translation>哪一列给出每行所属的折？</translation>
  </message>
  <message>
   <source>Found: a change over “{name}”. Each fold is decided from earlier rows.</source>
   <translation>发现：数据随“{name}”变化。每折仅依据更早的行判定。</translation>
  </message>
  <message>
   <source>Found: copied rows. Copies stay in one fold.</source>
   <translation>发现：重复的行。副本会留在同一折中。</translation>
  </message>
  <message>
   <source>Folds and sample ({rows:,} rows)</source>
   <translation>分折与抽样（{rows:,} 行）</translation>
  </message>
  <message>
   <source>Found: rows whose “{name}” starts alike. They stay in one fold.</source>
   <translation>发现：有些行的“{name}”开头相同。它们会留在同一折中。</translation>
  </message>
  <message>
   <source>Found: several rows for each “{name}”. They stay in one fold.</source>
   <translation>发现：每个“{name}”有多行。它们会留在同一折中。</translation>
  </message>
  <message>
   <source>Found: several rows for each “{name}”.</source>
   <translation>发现：每个“{name}”有多行。</translation>
  </message>
  <message>
   <source>Decide {name}</source>
   <translation>判为 {name}</translation>
  </message>
  <message>
   <source>Truth:</source>
   <translation>真实类别：</translation>
  </message>
  <message>
   <source>Losses and rules</source>
   <translation>损失与规则</translation>
  </message>
  <message>
   <source>Actions and losses</source>
   <translation>行动与损失</translation>
  </message>
  <message>
   <source>Rules</source>
   <translation>规则</translation>
  </message>
  <message>
   <source>{action} if {tests}</source>
   <translation>若 {tests} 则 {action}</translation>
  </message>
  <message>
   <source>Actions…</source>
   <translation>行动…</translation>
  </message>
  <message>
   <source>Rules…</source>
   <translation>规则…</translation>
  </message>
  <message>
   <source>Classes…</source>
   <translation>类别…</translation>
  </message>
  <message>
   <source>Click a cell and type a number or a formula.</source>
   <translation>点击单元格，输入数字或公式。</translation>
  </message>
  <message>
   <source>Today's rule: the column “{name}”</source>
   <translation>现行规则：“{name}”列</translation>
  </message>
  <message>
   <source>Overrides: {count}</source>
   <translation>强制规则：{count} 条</translation>
  </message>
  <message>
   <source>The class shares in use differ from the data's.</source>
   <translation>类别的实际比例与数据不同。</translation>
  </message>
  <message>
   <source>A larger grid, the actions' names and capacities, the unit, and loss files.</source>
   <translation>更大的表格、行动的名称与容量、单位以及损失文件。</translation>
  </message>
  <message>
   <source>Today's rule to beat, and overrides.</source>
   <translation>作为比较对象的现行规则，以及强制规则。</translation>
  </message>
  <message>
   <source>The classes' names on screen, and their shares in use.</source>
   <translation>类别的显示名称及其实际比例。</translation>
  </message>
  <message>
   <source>Defer at most</source>
   <translation>最多延迟</translation>
  </message>
  <message>
   <source>“{action}”: at most {limit}</source>
   <translation>“{action}”：最多 {limit}</translation>
  </message>
  <message>
   <source>Today's rule: {rule}</source>
   <translation>现行规则：{rule}</translation>
  </message>
  <message>
   <source>The K that Automatic tries and the curves show. The paper uses 7 to 43 in steps of 2.</source>
   <translation>自动选择所尝试、曲线所显示的 K。论文使用 7 至 43，步长为 2。</translation>
  </message>
  <message>
   <source>How K is chosen</source>
   <translation>K 的选取方式</translation>
  </message>
  <message>
   <source>First K</source>
   <translation>起始 K</translation>
  </message>
  <message>
   <source>Last K</source>
   <translation>终止 K</translation>
  </message>
  <message>
   <source>Step of K</source>
   <translation>K 的步长</translation>
  </message>
  <message>
   <source>step</source>
   <translation>步长</translation>
  </message>
  <message>
   <source>The paper's “maximum radius”.</source>
   <translation>论文中的“最大半径法”。</translation>
  </message>
  <message>
   <source>The paper's “compromise radius”.</source>
   <translation>论文中的“折中半径法”。</translation>
  </message>
  <message>
   <source>The paper's “minimum radius”.</source>
   <translation>论文中的“最小半径法”。</translation>
  </message>
  <message>
   <source>Fixed</source>
   <translation>固定</translation>
  </message>
  <message>
   <source>Euclidean (straight line)</source>
   <translation>欧氏距离（直线）</translation>
  </message>
  <message>
   <source>Manhattan (sum of gaps)</source>
   <translation>曼哈顿距离（差值之和）</translation>
  </message>
  <message>
   <source>Methods ({count} chosen)</source>
   <translation>方法（已选 {count} 个）</translation>
  </message>
  <message>
   <source>With two classes, an odd K avoids tied votes.</source>
   <translation>只有两个类别时，K 取奇数可避免平票。</translation>
  </message>
  <message>
   <source>More settings</source>
   <translation>更多设置</translation>
  </message>
  <message>
   <source>TriCover did not close properly. Your unsaved work on {file} was kept.</source>
   <translation>TriCover 上次未正常关闭。您在 {file} 上未保存的工作已保留。</translation>
  </message>
  <message>
   <source>Discard the unsaved work on {file} for good?</source>
   <translation>要永久放弃 {file} 上未保存的工作吗？</translation>
  </message>
  <message>
   <source>Recover</source>
   <translation>恢复</translation>
  </message>
  <message>
   <source>Later</source>
   <translation>稍后</translation>
  </message>
  <message>
   <source>Ignore what gives the target away</source>
   <translation>忽略泄露目标的列</translation>
  </message>
  <message>
   <source>Use random folds instead</source>
   <translation>改用随机分折</translation>
  </message>
  <message>
   <source>Go back to the automatic split</source>
   <translation>恢复自动划分</translation>
  </message>
  <message>
   <source>Follow the verdict</source>
   <translation>按结论调整</translation>
  </message>
  <message>
   <source>Only if the rows are independent. Otherwise the figures will look better than they are.</source>
   <translation>仅适用于各行相互独立的情况，否则数值会显得比实际更好。</translation>
  </message>
  <message>
   <source>Keeps related rows together, or in time order, where the data call for it.</source>
   <translation>在数据需要时，把相关的行放在一起，或按时间顺序划分。</translation>
  </message>
  <message>
   <source>Rows that match: {count:,}. Earlier rules take {taken:,} of them.</source>
   <translation>匹配的行数：{count:,}。其中 {taken:,} 行已由前面的规则决定。</translation>
  </message>
  <message>
   <source>Rows that match: {count:,}.</source>
   <translation>匹配的行数：{count:,}。</translation>
  </message>
  <message>
   <source>Tests</source>
   <translation>条件</translation>
  </message>
  <message>
   <source>Type tests, such as grade &gt;= D; income &lt; 20000</source>
   <translation>输入条件，如 grade &gt;= D; income &lt; 20000</translation>
  </message>
  <message>
   <source>Remove this rule</source>
   <translation>移除此规则</translation>
  </message>
  <message>
   <source>Else if</source>
   <translation>否则若</translation>
  </message>
  <message>
   <source>If</source>
   <translation>若</translation>
  </message>
  <message>
   <source>then</source>
   <translation>则</translation>
  </message>
  <message>
   <source>Otherwise</source>
   <translation>其余</translation>
  </message>
  <message>
   <source>Defer a case that lies far from every training row</source>
   <translation>对远离所有训练行的样本延迟决策</translation>
  </message>
  <message>
   <source>No rule to compare with</source>
   <translation>没有可比较的规则</translation>
  </message>
  <message>
   <source>Tests, with an action each</source>
   <translation>若干条件，各对应一个行动</translation>
  </message>
  <message>
   <source>How you decide now. The study says what it saves against this.</source>
   <translation>您目前的决策方式。研究会给出相比它能节省多少。</translation>
  </message>
  <message>
   <source>Cases that get an action whatever the model says.</source>
   <translation>无论模型如何判断，都采取指定行动的样本。</translation>
  </message>
  <message>
   <source>Past decisions in “{name}”</source>
   <translation>“{name}”列中的历史决策</translation>
  </message>
  <message>
   <source>Open a file…</source>
   <translation>打开文件…</translation>
  </message>
  <message>
   <source>Or try an example</source>
   <translation>或试用示例</translation>
  </message>
  <message>
   <source>1. Open a table of past cases whose outcome you know.</source>
   <translation>1. 打开一张结果已知的历史样本表。</translation>
  </message>
  <message>
   <source>2. Confirm the target, and say what each mistake costs.</source>
   <translation>2. 确认目标，并设定每种错误的代价。</translation>
  </message>
  <message>
   <source>3. Press Run to see which method loses least, and why.</source>
   <translation>3. 点击“运行”，查看哪种方法损失最小及其原因。</translation>
  </message>
  <message>
   <source>Or drop one here: CSV, Excel or a TriCover project.</source>
   <translation>也可将文件拖到此处：CSV、Excel 或 TriCover 项目。</translation>
  </message>
  <message>
   <source>“{name}” has no level “{cell}”.</source>
   <translation>“{name}”没有取值“{cell}”。</translation>
  </message>
  <message>
   <source>“{name}” needs a date, written like 2024-01-31.</source>
   <translation>“{name}”需要一个日期，写法如 2024-01-31。</translation>
  </message>
  <message>
   <source>“{name}” holds numbers, but “{cell}” is none.</source>
   <translation>“{name}”是数值列，但“{cell}”不是数值。</translation>
  </message>
  <message>
   <source>Find a column</source>
   <translation>查找列</translation>
  </message>
  <message>
   <source>Find the other {count:,} by name.</source>
   <translation>其余 {count:,} 个请按名称查找。</translation>
  </message>
  <message>
   <source>Row {row:,} was never held out, so it has no decision.</source>
   <translation>第 {row:,} 行从未被留出，因此没有决策。</translation>
  </message>
  <message>
   <source>Edit the values</source>
   <translation>修改取值</translation>
  </message>
  <message>
   <source>Undo my changes</source>
   <translation>撤销我的修改</translation>
  </message>
  <message>
   <source>Select a case in the Map, Cases or Score tab to see why it was decided as it was.</source>
   <translation>在“分布图”“样本”或“判定新样本”选项卡中选择一个样本，即可查看其决策依据。</translation>
  </message>
  <message>
   <source>Run a study to see its plots here.</source>
   <translation>运行研究后，图表将显示在此处。</translation>
  </message>
  <message>
   <source>Plot</source>
   <translation>图表</translation>
  </message>
  <message>
   <source>Save plot</source>
   <translation>保存图表</translation>
  </message>
  <message>
   <source>Export table</source>
   <translation>导出表格</translation>
  </message>
  <message>
   <source>Save plot…</source>
   <translation>保存图表…</translation>
  </message>
  <message>
   <source>Export its numbers…</source>
   <translation>导出图中数据…</translation>
  </message>
  <message>
   <source>Copy plot</source>
   <translation>复制图表</translation>
  </message>
  <message>
   <source>Zoom in</source>
   <translation>放大</translation>
  </message>
  <message>
   <source>Zoom out</source>
   <translation>缩小</translation>
  </message>
  <message>
   <source>Reset zoom</source>
   <translation>重置缩放</translation>
  </message>
  <message>
   <source>Save, copy or zoom. Ctrl and the wheel zoom; Shift and a drag move the view.</source>
   <translation>保存、复制或缩放。按住 Ctrl 滚动滚轮可缩放；按住 Shift 拖动可平移视图。</translation>
  </message>
  <message>
   <source>and {count:,} more</source>
   <translation>另有 {count:,} 项</translation>
  </message>
  <message>
   <source>Size of the PDF</source>
   <translation>PDF 尺寸</translation>
  </message>
  <message>
   <source>Width</source>
   <translation>宽度</translation>
  </message>
  <message>
   <source>Height</source>
   <translation>高度</translation>
  </message>
  <message>
   <source>The text is 8 points high at any size.</source>
   <translation>无论尺寸多大，文字均为 8 磅。</translation>
  </message>
  <message>
   <source>No font is installed.</source>
   <translation>未安装任何字体。</translation>
  </message>
  <message>
   <source>Its offscreen plug-in is missing or damaged.</source>
   <translation>其 offscreen 插件缺失或已损坏。</translation>
  </message>
  <message>
   <source>The shortcut could not be added: {reason}</source>
   <translation>无法添加快捷方式：{reason}</translation>
  </message>
  <message>
   <source>Make decisions whose mistakes have unequal costs</source>
   <translation>在错误代价不等时做出决策</translation>
  </message>
  <message>
   <source>“{path}” is another copy of TriCover. Remove it first.</source>
   <translation>“{path}”是 TriCover 的另一个副本。请先将其移除。</translation>
  </message>
  <message>
   <source>{used:,} of {count:,} columns are attributes.</source>
   <translation>{count:,} 列中有 {used:,} 列是属性。</translation>
  </message>
  <message>
   <source>Ignore what tells nothing</source>
   <translation>忽略无关属性</translation>
  </message>
  <message>
   <source>Ignore them</source>
   <translation>忽略这些列</translation>
  </message>
  <message>
   <source>Use a cyclic table</source>
   <translation>使用循环距离表</translation>
  </message>
  <message>
   <source>Keep these directions</source>
   <translation>保持这些方向</translation>
  </message>
  <message>
   <source>These come round, so their last value lies next to their first: {names}.</source>
   <translation>以下属性是循环的，最后一个值与第一个值相邻：{names}。</translation>
  </message>
  <message>
   <source>Each fold finds such attributes in its own training rows, so the estimate stays honest.</source>
   <translation>每一折只在自己的训练行中找出这类属性，因此估计不会偏乐观。</translation>
  </message>
  <message>
   <source>Measuring their relevance…</source>
   <translation>正在计算相关度…</translation>
  </message>
  <message>
   <source>These tell next to nothing about the target: {names}.</source>
   <translation>以下列几乎不含目标的信息：{names}。</translation>
  </message>
  <message>
   <source>Type text to find, or a column's name with =, !=, &lt;, &lt;=, &gt; or &gt;=. Join several with “;”.</source>
   <translation>输入要查找的文本，或用列名加 =、!=、&lt;、&lt;=、&gt; 或 &gt;= 写出条件。多个条件用“;”连接。</translation>
  </message>
  <message>
   <source>{shown:,} of {cases:,} held-out cases shown.</source>
   <translation>共 {cases:,} 个留出样本，显示 {shown:,} 个。</translation>
  </message>
  <message>
   <source>Show</source>
   <translation>显示</translation>
  </message>
  <message>
   <source>Filter</source>
   <translation>筛选</translation>
  </message>
  <message>
   <source>Export table…</source>
   <translation>导出表格…</translation>
  </message>
  <message>
   <source>All cases</source>
   <translation>全部样本</translation>
  </message>
  <message>
   <source>Selected cases</source>
   <translation>所选样本</translation>
  </message>
  <message>
   <source>Filter: text, or age &gt; 40</source>
   <translation>筛选：文本，或 age &gt; 40</translation>
  </message>
  <message>
   <source>Run a study to see the decision for each case.</source>
   <translation>运行研究后即可查看每个样本的决策。</translation>
  </message>
  <message>
   <source>Selected: {count:,}.</source>
   <translation>已选择：{count:,}。</translation>
  </message>
  <message>
   <source>Next link</source>
   <translation>下一条连接</translation>
  </message>
  <message>
   <source>Export kept…</source>
   <translation>导出保留的行…</translation>
  </message>
  <message>
   <source>Export removed…</source>
   <translation>导出移除的行…</translation>
  </message>
  <message>
   <source>Turn cleaning on and run</source>
   <translation>开启清洗并运行</translation>
  </message>
  <message>
   <source>Run one of the neighbour methods to compare the losses.</source>
   <translation>运行一种近邻方法即可比较损失。</translation>
  </message>
  <message>
   <source>Zoom in on each link in turn, then out again.</source>
   <translation>依次放大每条连接，最后回到全图。</translation>
  </message>
  <message>
   <source>Cleaning applies to classes, and this target is a number.</source>
   <translation>清洗只适用于类别，而此目标是数值。</translation>
  </message>
  <message>
   <source>Change cleaning</source>
   <translation>更改清洗设置</translation>
  </message>
  <message>
   <source>Cleaning is off. It can remove training rows that contradict their nearest neighbour (Tomek links), and rows that no decision needs. Your file is never changed.</source>
   <translation>清洗已关闭。清洗可移除与最近邻相矛盾的训练行（托梅克连接），以及任何决策都用不到的行。您的文件不会被改动。</translation>
  </message>
  <message>
   <source>Boundary cases only</source>
   <translation>仅边界域样本</translation>
  </message>
  <message>
   <source>At the best K</source>
   <translation>取最佳 K</translation>
  </message>
  <message>
   <source>Automatic K</source>
   <translation>自动选择 K</translation>
  </message>
  <message>
   <source>Compare the rules</source>
   <translation>比较各规则</translation>
  </message>
  <message>
   <source>The three radius rules</source>
   <translation>三种半径规则</translation>
  </message>
  <message>
   <source>Change the cost ratio</source>
   <translation>更改代价比</translation>
  </message>
  <message>
   <source>Change K</source>
   <translation>更改 K</translation>
  </message>
  <message>
   <source>Press “Compare the rules” to build the covers under each rule, on the same folds.</source>
   <translation>点击“比较各规则”，在相同的分折上按每种规则构造覆盖。</translation>
  </message>
  <message>
   <source>Drag the marker, or use the arrow keys, to change the setting.</source>
   <translation>拖动标记或使用方向键即可更改设置。</translation>
  </message>
  <message>
   <source>Place a point</source>
   <translation>放置一个点</translation>
  </message>
  <message>
   <source>Dots</source>
   <translation>圆点</translation>
  </message>
  <message>
   <source>Horizontal</source>
   <translation>横轴</translation>
  </message>
  <message>
   <source>Vertical</source>
   <translation>纵轴</translation>
  </message>
  <message>
   <source>Hidden</source>
   <translation>隐藏</translation>
  </message>
  <message>
   <source>Or double-click the map. Then drag the point, or move it with the arrow keys.</source>
   <translation>也可以在图上双击。然后拖动该点，或用方向键移动它。</translation>
  </message>
  <message>
   <source>Decisions</source>
   <translation>决策</translation>
  </message>
  <message>
   <source>Predictions</source>
   <translation>预测值</translation>
  </message>
  <message>
   <source>True class</source>
   <translation>真实类别</translation>
  </message>
  <message>
   <source>True value</source>
   <translation>真实值</translation>
  </message>
  <message>
   <source>Not decided</source>
   <translation>未判定</translation>
  </message>
  <message>
   <source>Review queue</source>
   <translation>复核队列</translation>
  </message>
  <message>
   <source>Next case</source>
   <translation>下一个样本</translation>
  </message>
  <message>
   <source>{done:,} of {count:,} deferred cases are decided. Those that a review saves most come first.</source>
   <translation>{count:,} 个延迟决策的样本中已判定 {done:,} 个。复核节省最多的排在最前。</translation>
  </message>
  <message>
   <source>Reviewer</source>
   <translation>复核人</translation>
  </message>
  <message>
   <source>Your decision</source>
   <translation>您的决策</translation>
  </message>
  <message>
   <source>Restore its settings</source>
   <translation>恢复其设置</translation>
  </message>
  <message>
   <source>Go back to the picked run's settings.</source>
   <translation>恢复为所选运行的设置。</translation>
  </message>
  <message>
   <source>Run {number}</source>
   <translation>第 {number} 次运行</translation>
  </message>
  <message>
   <source>Each run is listed here. Change a setting and run again, to see whether the change helped.</source>
   <translation>每次运行都会列在此处。更改设置后再次运行，即可查看更改是否有效。</translation>
  </message>
  <message>
   <source>Restore run {number}</source>
   <translation>恢复第 {number} 次运行</translation>
  </message>
  <message>
   <source>Compare with</source>
   <translation>比较对象</translation>
  </message>
  <message>
   <source>With import options…</source>
   <translation>使用导入选项…</translation>
  </message>
  <message>
   <source>Type a case…</source>
   <translation>输入样本…</translation>
  </message>
  <message>
   <source>Export…</source>
   <translation>导出…</translation>
  </message>
  <message>
   <source>Remove</source>
   <translation>移除</translation>
  </message>
  <message>
   <source>Decide again</source>
   <translation>重新判定</translation>
  </message>
  <message>
   <source>Health</source>
   <translation>健康状况</translation>
  </message>
  <message>
   <source>Trend</source>
   <translation>趋势</translation>
  </message>
  <message>
   <source>Review queue ({count:,})</source>
   <translation>复核队列（{count:,}）</translation>
  </message>
  <message>
   <source>Remove {file} with its reviews?</source>
   <translation>要移除 {file} 及其复核记录吗？</translation>
  </message>
  <message>
   <source>Scored</source>
   <translation>已判定</translation>
  </message>
  <message>
   <source>Run a study first. Its model then decides new cases here.</source>
   <translation>请先运行研究，之后即可在此用其模型判定新样本。</translation>
  </message>
  <message>
   <source>Score a file of new cases with the same columns, or type in a single case.</source>
   <translation>判定具有相同列的文件中的新样本，或手动输入单个样本。</translation>
  </message>
  <message>
   <source>These cases were decided under other losses or rules than today's.</source>
   <translation>这些样本是按与现在不同的损失或规则判定的。</translation>
  </message>
  <message>
   <source>Add outcomes…</source>
   <translation>添加实际结果…</translation>
  </message>
  <message>
   <source>Export health report…</source>
   <translation>导出健康报告…</translation>
  </message>
  <message>
   <source>Pick an attribute to see how it has moved.</source>
   <translation>选择一个属性，查看它的变化。</translation>
  </message>
  <message>
   <source>Join the outcomes or the reviewers' actions, from a file with the same identifier.</source>
   <translation>从带有相同标识符的文件中并入结果或复核人的行动。</translation>
  </message>
  <message>
   <source>Use {rate} as the reviewer error</source>
   <translation>将 {rate} 用作复核错误率</translation>
  </message>
  <message>
   <source>Decide</source>
   <translation>判定</translation>
  </message>
  <message>
   <source>Decide one case</source>
   <translation>判定单个样本</translation>
  </message>
  <message>
   <source>Type the values as they would stand in a file. An empty one counts as missing.</source>
   <translation>请按文件中的写法输入各值。留空视为缺失。</translation>
  </message>
  <message>
   <source>Pick a method to see its decisions everywhere. In the tables below, a click selects the cases.</source>
   <translation>选择一种方法，即可在各处查看其决策。在下面的表中点击可选中相应样本。</translation>
  </message>
  <message>
   <source>Pick a method to see its predictions everywhere.</source>
   <translation>选择一种方法，即可在各处查看其预测。</translation>
  </message>
  <message>
   <source>Choose…</source>
   <translation>请选择…</translation>
  </message>
  <message>
   <source>Precision, recall and gains</source>
   <translation>精确率、召回率与增益</translation>
  </message>
  <message>
   <source>The scorecard's points table</source>
   <translation>评分卡的分值表</translation>
  </message>
  <message>
   <source>Look closer</source>
   <translation>深入查看</translation>
  </message>
  <message>
   <source>Run a study to see which method loses least.</source>
   <translation>运行研究，查看哪种方法损失最小。</translation>
  </message>
  <message>
   <source>Automatic means min-max scaling (half by rank for a long tail), the equal table and weight 1. The recommended method may learn others.</source>
   <translation>“自动”指最小-最大缩放（长尾属性有一半按秩缩放）、等距表和权重 1。推荐方法可能学得其他设置。</translation>
  </message>
  <message>
   <source>Names and identifiers are left out unless you make them attributes.</source>
   <translation>名称和标识符默认不参与计算，除非将其设为属性。</translation>
  </message>
  <message>
   <source>Its share of what moves the recommended model's estimates. Other methods go by the distance.</source>
   <translation>它对推荐模型估计值的影响所占的份额。其他方法依据距离。</translation>
  </message>
  <message>
   <source>Min-max</source>
   <translation>最小-最大</translation>
  </message>
  <message>
   <source>Z-score</source>
   <translation>Z 分数</translation>
  </message>
  <message>
   <source>Robust</source>
   <translation>稳健</translation>
  </message>
  <message>
   <source>Rank</source>
   <translation>秩</translation>
  </message>
  <message>
   <source>Unscaled</source>
   <translation>不缩放</translation>
  </message>
  <message>
   <source>Equal</source>
   <translation>等距</translation>
  </message>
  <message>
   <source>Ordered</source>
   <translation>有序</translation>
  </message>
  <message>
   <source>Cyclic</source>
   <translation>循环</translation>
  </message>
  <message>
   <source>Learned</source>
   <translation>由数据学得</translation>
  </message>
  <message>
   <source>Custom</source>
   <translation>自定义</translation>
  </message>
  <message>
   <source>Month</source>
   <translation>月份</translation>
  </message>
  <message>
   <source>Weekday</source>
   <translation>星期</translation>
  </message>
  <message>
   <source>Hour</source>
   <translation>小时</translation>
  </message>
  <message>
   <source>Makes the folds</source>
   <translation>用于分折</translation>
  </message>
  <message>
   <source>Left out</source>
   <translation>不参与</translation>
  </message>
  <message>
   <source>Scaling or table</source>
   <translation>缩放或距离表</translation>
  </message>
  <message>
   <source>Not used</source>
   <translation>未使用</translation>
  </message>
  <message>
   <source>{count:,} levels</source>
   <translation>{count:,} 种取值</translation>
  </message>
  <message>
   <source>The parts that help</source>
   <translation>有帮助的部分</translation>
  </message>
  <message>
   <source>Words</source>
   <translation>词语</translation>
  </message>
  <message>
   <source>Min-max and rank</source>
   <translation>最小-最大与秩</translation>
  </message>
  <message>
   <source>Each model uses those of these parts that help on later rows: {parts}.</source>
   <translation>每个模型会从以下部分中选用对以后的行有帮助的部分：{parts}。</translation>
  </message>
  <message>
   <source>Automatic chose min-max scaling, from {low:,.10g} to {high:,.10g}.</source>
   <translation>自动选择了最小-最大缩放，范围为 {low:,.10g} 至 {high:,.10g}。</translation>
  </message>
  <message>
   <source>Wild values left out of the scale: {count:,}, such as {value:,.10g}.</source>
   <translation>未计入缩放范围的异常值：{count:,} 个，例如 {value:,.10g}。</translation>
  </message>
  <message>
   <source>Automatic reads these numbers as codes, since their order says little about the target.</source>
   <translation>“自动”将这些数字视为代码，因为其大小顺序与目标关系不大。</translation>
  </message>
  <message>
   <source>It counts time, so later cases may lie beyond its range.</source>
   <translation>它是时间的计数，因此以后的案例可能超出它的范围。</translation>
  </message>
  <message>
   <source>Day of the year</source>
   <translation>一年中的第几天</translation>
  </message>
  <message>
   <source>Elapsed time</source>
   <translation>经过的时间</translation>
  </message>
  <message>
   <source>It makes the folds, and no model sees it.</source>
   <translation>它用于划分各折，任何模型都不会使用它。</translation>
  </message>
  <message>
   <source>You set it to be ignored.</source>
   <translation>您已将其设为忽略。</translation>
  </message>
  <message>
   <source>Left out automatically, as it looks like names, addresses, identifiers or dates.</source>
   <translation>已自动排除，因为它看起来是姓名、地址、标识符或日期。</translation>
  </message>
  <message>
   <source>It holds today's decisions, which are the rival to beat. No model sees it.</source>
   <translation>它记录现行决策，即要比较的对象。任何模型都不会使用它。</translation>
  </message>
  <message>
   <source>No model sees it. The results are also given for each of its groups.</source>
   <translation>任何模型都不会使用它。结果还会按它的各组分别给出。</translation>
  </message>
  <message>
   <source>Automatic chose the equal table: any two levels are equally far apart.</source>
   <translation>自动选择了等距表：任意两个取值之间的距离相同。</translation>
  </message>
  <message>
   <source>It does not vary, so it plays no part.</source>
   <translation>它没有变化，因此不起作用。</translation>
  </message>
  <message>
   <source>Free text. Each fold learns which words predict the target, and which texts are alike.</source>
   <translation>自由文本。每一折都会学习哪些词语能预测目标，以及哪些文本彼此相似。</translation>
  </message>
  <message>
   <source>It has a long tail, so half of the scale goes by rank, which keeps the usual values apart.</source>
   <translation>它呈长尾分布，因此尺度的一半按秩计算，使常见的值彼此分得开。</translation>
  </message>
  <message>
   <source>Larger values clearly move the estimate one way: {directions}.</source>
   <translation>取值越大，估计明显朝一个方向变化：{directions}。</translation>
  </message>
  <message>
   <source>toward “{name}”</source>
   <translation>趋向“{name}”</translation>
  </message>
  <message>
   <source>toward higher</source>
   <translation>趋向更高</translation>
  </message>
  <message>
   <source>toward lower</source>
   <translation>趋向更低</translation>
  </message>
  <message>
   <source>Action {number}</source>
   <translation>行动 {number}</translation>
  </message>
  <message>
   <source>Each action needs a name of its own, other than “defer”.</source>
   <translation>每个行动都需要独有的名称，且不能是“defer”。</translation>
  </message>
  <message>
   <source>In these rows: {shares}</source>
   <translation>在这些行中：{shares}</translation>
  </message>
  <message>
   <source>Rows that an override decides: {count:,}</source>
   <translation>由强制规则决定的行数：{count:,}</translation>
  </message>
  <message>
   <source>Rows in which a formula has no value, and takes its median: {count:,}.</source>
   <translation>公式无值而取其中位数的行数：{count:,}。</translation>
  </message>
  <message>
   <source>Under a capacity, the cut-offs are known after a run.</source>
   <translation>设有容量时，运行后才能得知阈值。</translation>
  </message>
  <message>
   <source>Live: {model}</source>
   <translation>在用：{model}</translation>
  </message>
  <message>
   <source>{method} (recommended)</source>
   <translation>{method}（推荐）</translation>
  </message>
  <message>
   <source>Earlier: {model}</source>
   <translation>以前：{model}</translation>
  </message>
  <message>
   <source>Candidate: {model}</source>
   <translation>候选：{model}</translation>
  </message>
  <message>
   <source>All scored files: {sentences}</source>
   <translation>所有已判定的文件：{sentences}</translation>
  </message>
  <message>
   <source>How much less a review is expected to lose than the best decision.</source>
   <translation>与最佳的直接决策相比，复核预计能少损失多少。</translation>
  </message>
  <message>
   <source>Notice</source>
   <translation>提示</translation>
  </message>
  <message>
   <source>Reviewed at</source>
   <translation>复核时间</translation>
  </message>
  <message>
   <source>Reason {number}</source>
   <translation>理由 {number}</translation>
  </message>
  <message>
   <source>A review saves</source>
   <translation>复核可节省</translation>
  </message>
  <message>
   <source>A table can be edited for 2 to {most} levels, but “{name}” has {count:,}.</source>
   <translation>只能编辑含 2 至 {most} 种取值的距离表，而“{name}”有 {count:,} 种。</translation>
  </message>
  <message>
   <source>The largest drift among the attributes that the decisions depend on and that have moved.</source>
   <translation>决策所依赖且已发生变化的属性中，最大的漂移。</translation>
  </message>
  <message>
   <source>Per case, against today's rule, on the cases that have outcomes.</source>
   <translation>在有结果的样本上，相对于现行规则的每样本数值。</translation>
  </message>
  <message>
   <source>The share of the reviews with outcomes in which the reviewer took a wrong action.</source>
   <translation>有结果的复核中，复核人采取错误行动的比例。</translation>
  </message>
  <message>
   <source>Real</source>
   <translation>实际</translation>
  </message>
  <message>
   <source>Promised</source>
   <translation>承诺</translation>
  </message>
  <message>
   <source>The files are in the order of scoring. A line has a gap where its figure is unknown.</source>
   <translation>文件按判定的先后顺序排列。数值未知处，折线留有缺口。</translation>
  </message>
  <message>
   <source>Check</source>
   <translation>需检查</translation>
  </message>
  <message>
   <source>Broken</source>
   <translation>数据有误</translation>
  </message>
  <message>
   <source>Files that are not OK</source>
   <translation>状态不正常的文件</translation>
  </message>
  <message>
   <source>Reviews in all files</source>
   <translation>所有文件中的复核</translation>
  </message>
  <message>
   <source>File</source>
   <translation>文件</translation>
  </message>
  <message>
   <source>Status</source>
   <translation>状态</translation>
  </message>
  <message>
   <source>Reason for the status</source>
   <translation>状态的原因</translation>
  </message>
  <message>
   <source>Largest drift</source>
   <translation>最大漂移</translation>
  </message>
  <message>
   <source>Such as {example}</source>
   <translation>如 {example}</translation>
  </message>
  <message>
   <source>“{text}” is no capacity. Type a share such as 10%, or a count such as 200.</source>
   <translation>“{text}”不是有效的容量。请输入比例（如 10%）或数量（如 200）。</translation>
  </message>
  <message>
   <source>“{text}” is no share. Type one between 0% and 100%.</source>
   <translation>“{text}”不是有效的比例。请输入 0% 到 100% 之间的值。</translation>
  </message>
  <message>
   <source>“{text}” is not a number that can be used here.</source>
   <translation>“{text}”不是此处可用的数值。</translation>
  </message>
  <message>
   <source>Replace {files} in {folder}?</source>
   <translation>要替换 {folder} 中的 {files} 吗？</translation>
  </message>
  <message>
   <source>Suitable files</source>
   <translation>支持的文件</translation>
  </message>
  <message>
   <source>All files</source>
   <translation>所有文件</translation>
  </message>
  <message>
   <source>Replace</source>
   <translation>替换</translation>
  </message>
  <message>
   <source>That is too much for the clipboard. Select fewer rows, or export the table.</source>
   <translation>内容过多，无法放入剪贴板。请少选一些行，或导出表格。</translation>
  </message>
  <message>
   <source>Copy</source>
   <translation>复制</translation>
  </message>
  <message>
   <source>Copy table</source>
   <translation>复制表格</translation>
  </message>
  <message>
   <source>Sort by this column</source>
   <translation>按此列排序</translation>
  </message>
 </context>
</TS>
